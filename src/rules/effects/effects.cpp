#include "rules/effects/effects.hpp"

#include "base/overloaded.hpp"
#include "base/sight.hpp"
#include "rules/body.hpp"
#include "rules/death.hpp"
#include "rules/effects/appliers.hpp"
#include "rules/hero_sight.hpp"
#include "rules/noise.hpp"
#include "rules/society.hpp"
#include "rules/story/honour.hpp"

namespace andon::rules {

namespace {

/// Far more than any honest chain needs. Deaths are never dropped, and cannot go on for ever.
constexpr std::size_t most_effects = 1000;

void carry_out(RuleContext& rules, const PendingEffect& pending) {
    Actor* target = rules.level().actors.find(pending.target);
    std::visit(
        [&](const auto& each) {
            if constexpr (requires { apply_at(rules, each, pending.pos, pending.cause); }) {
                apply_at(rules, each, pending.pos, pending.cause);
            } else if (target != nullptr && target->is_alive()) {
                const auto deed = [&] { apply(rules, each, *target, pending.cause); };
                if (would_wrong(rules.content, *pending.effect, rules.kind_of(*target))) {
                    as_an_attack(rules, *target, pending.cause, deed);
                } else {
                    deed();
                }
            }
        },
        *pending.effect);
}

} // namespace

void as_an_attack(RuleContext& rules, Actor& target, const Cause& cause,
                  const std::function<void()>& deed) {
    const Actor* culprit = rules.level().actors.find(cause.actor);
    if (culprit != nullptr) {
        judge_attack(rules, *culprit, target, cause.by_magic);
    }
    deed();
    if (culprit != nullptr) {
        give_offence(rules, *culprit, target,
                     target.is_alive() ? Offence::wound : Offence::killing);
    }
}

void queue_effects(RuleContext& rules, const content::Effects& effects, const Actor& target,
                   const Cause& cause) {
    for (const content::Effect& each : effects) {
        rules.pending.emplace_back(PendingEffect{&each, target.id, target.pos, cause});
    }
}

void queue_effects_at(RuleContext& rules, const content::Effects& effects, Pos pos,
                      const Cause& cause) {
    const Actor* there = rules.level().actors.at(pos);
    for (const content::Effect& each : effects) {
        rules.pending.emplace_back(
            PendingEffect{&each, there != nullptr ? there->id : ActorId{}, pos, cause});
    }
}

void resolve_pending(RuleContext& rules) {
    for (std::size_t next = 0; next < rules.pending.size(); ++next) {
        // Copied, because carrying it out may grow the queue.
        const Pending each = rules.pending[next];
        if (const auto* death = std::get_if<PendingDeath>(&each)) {
            die(rules, *death);
        } else if (const auto* noise = std::get_if<PendingNoise>(&each)) {
            if (const Actor* maker = rules.level().actors.find(noise->maker)) {
                make_noise(rules, {maker->pos, noise->loudness, Sound::clatter, maker});
            }
        } else if (next < most_effects) {
            carry_out(rules, std::get<PendingEffect>(each));
        }
    }
    rules.pending.clear();
}

bool would_wrong(const Content& content, const content::Effect& effect,
                 const content::CreatureDef& kind) {
    const bool spirit = kind.is(CreatureTrait::spirit);
    return std::visit(
        Overloaded{[&](const effect::Harm& each) { return spirit || !each.spirits_only; },
                   [&](const effect::Inflict& each) {
                       const content::ConditionDef& def = content[each.condition];
                       return def.harmful && (spirit || !each.spirits_only);
                   },
                   [](const effect::Strike& /*each*/) { return true; },
                   [](const effect::Push& each) { return each.cells > 0; },
                   [](const effect::Blast& /*each*/) { return true; },
                   [](const effect::Ignite& /*each*/) { return true; },
                   [](const auto& /*other*/) { return false; }},
        effect);
}

bool would_wrong(const Content& content, const content::Effects& effects,
                 const content::CreatureDef& kind) {
    return std::ranges::any_of(
        effects, [&](const content::Effect& each) { return would_wrong(content, each, kind); });
}

std::optional<int> danger_radius(const content::Effects& effects) {
    const auto* blast = content::first_of<effect::Blast>(effects);
    const auto* fire = content::first_of<effect::Ignite>(effects);
    return std::max(blast != nullptr ? std::optional{blast->radius} : std::nullopt,
                    fire != nullptr ? std::optional{fire->radius} : std::nullopt);
}

int harm_after_resistance(const ReadContext& rules, const Actor& target, int amount,
                          content::Element element) {
    int percent = 100 - std::min(100, stats_of(rules.content, target).resists[element]);
    if (rules.kind_of(target).is(CreatureTrait::spirit) && element != content::Element::holy &&
        rules.brightness(target.pos) == Brightness::dark) {
        percent = percent * rules.tuning.combat.spirit_dark_wounds / 100;
    }
    return (amount * percent + 99) / 100;
}

std::vector<Pos> cells_round(Pos centre, int radius, const std::function<bool(Pos)>& stops) {
    std::vector<Pos> cells;
    for (const Pos pos : Rect::around(centre, radius)) {
        if (within(centre, pos, radius) && in_line_of_sight(centre, pos, stops)) {
            cells.push_back(pos);
        }
    }
    return cells;
}

std::vector<Pos> cells_round(const ReadContext& rules, Pos centre, int radius) {
    std::vector<Pos> cells =
        cells_round(centre, radius, [&](Pos pos) { return rules.terrain(pos).stops_missiles(); });
    std::erase_if(cells, [&](Pos pos) { return !rules.level().terrain.is_made(pos); });
    return cells;
}

void show_burst(RuleContext& rules, std::vector<Pos> cells, char glyph, content::Colour colour) {
    std::erase_if(cells, [&](Pos pos) { return rules.is_opaque(pos) || !hero_sees(rules, pos); });
    if (!cells.empty()) {
        rules.notices.emplace_back(view::Burst{std::move(cells), glyph, colour});
    }
}

} // namespace andon::rules
