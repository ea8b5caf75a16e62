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

void carry_out(Turn& turn, const PendingEffect& pending) {
    Actor* target = turn.level().actors.find(pending.target);
    std::visit(
        [&](const auto& each) {
            if constexpr (requires { apply_at(turn, each, pending.pos, pending.cause); }) {
                apply_at(turn, each, pending.pos, pending.cause);
            } else if (target != nullptr && target->is_alive()) {
                const auto deed = [&] { apply(turn, each, *target, pending.cause); };
                if (would_wrong(turn.content, *pending.effect, turn.kind_of(*target))) {
                    as_an_attack(turn, *target, pending.cause, deed);
                } else {
                    deed();
                }
            }
        },
        *pending.effect);
}

} // namespace

void as_an_attack(Turn& turn, Actor& target, const Cause& cause,
                  const std::function<void()>& deed) {
    const Actor* culprit = turn.level().actors.find(cause.actor);
    if (culprit != nullptr) {
        judge_attack(turn, *culprit, target, cause.by_magic);
    }
    deed();
    if (culprit != nullptr) {
        give_offence(turn, *culprit, target, target.is_alive() ? Offence::wound : Offence::killing);
    }
}

void set_off(Turn& turn, const content::Effects& effects, const Actor& target, const Cause& cause) {
    for (const content::Effect& each : effects) {
        turn.follow_ons.emplace_back(PendingEffect{&each, target.id, target.pos, cause});
    }
}

void set_off_at(Turn& turn, const content::Effects& effects, Pos pos, const Cause& cause) {
    const Actor* there = turn.level().actors.at(pos);
    for (const content::Effect& each : effects) {
        turn.follow_ons.emplace_back(
            PendingEffect{&each, there != nullptr ? there->id : ActorId{}, pos, cause});
    }
}

void drain_follow_ons(Turn& turn) {
    for (std::size_t next = 0; next < turn.follow_ons.size(); ++next) {
        // Copied, because carrying it out may grow the queue.
        const FollowOn follow_on = turn.follow_ons[next];
        if (const auto* death = std::get_if<PendingDeath>(&follow_on)) {
            die(turn, *death);
        } else if (const auto* noise = std::get_if<PendingNoise>(&follow_on)) {
            if (const Actor* maker = turn.level().actors.find(noise->maker)) {
                make_noise(turn, {maker->pos, noise->loudness, Sound::clatter, maker});
            }
        } else if (next < most_effects) {
            carry_out(turn, std::get<PendingEffect>(follow_on));
        }
    }
    turn.follow_ons.clear();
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

int harm_after_resistance(const Setting& setting, const Actor& target, int amount,
                          content::Element element) {
    int percent = 100 - std::min(100, prowess_of(setting.content, target).resists[element]);
    if (setting.kind_of(target).is(CreatureTrait::spirit) && element != content::Element::holy &&
        setting.brightness(target.pos) == Brightness::dark) {
        percent = percent * setting.tuning.combat.spirit_dark_wounds / 100;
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

std::vector<Pos> cells_round(const Setting& setting, Pos centre, int radius) {
    std::vector<Pos> cells =
        cells_round(centre, radius, [&](Pos pos) { return setting.terrain(pos).stops_missiles(); });
    std::erase_if(cells, [&](Pos pos) { return !setting.level().terrain.is_made(pos); });
    return cells;
}

void show_burst(Turn& turn, std::vector<Pos> cells, char glyph, content::Colour colour) {
    std::erase_if(cells, [&](Pos pos) { return turn.is_opaque(pos) || !hero_sees(turn, pos); });
    if (!cells.empty()) {
        turn.notices.emplace_back(view::Burst{std::move(cells), glyph, colour});
    }
}

} // namespace andon::rules
