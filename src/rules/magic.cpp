#include "rules/magic.hpp"

#include "base/text.hpp"
#include "rules/actions/actions.hpp"
#include "rules/actions/throwing.hpp"
#include "rules/belongings.hpp"
#include "rules/body.hpp"
#include "rules/effects/effects.hpp"
#include "rules/narration.hpp"

#include <fmt/core.h>

namespace andon::rules {

using content::Aim;
using content::SpellRef;

std::vector<SpellRef> spells_of(const Content& content, const Actor& actor) {
    std::vector<SpellRef> spells;
    const auto add = [&](SpellRef spell) {
        if (!contains(spells, spell)) {
            spells.push_back(spell);
        }
    };
    for (const auto& [skill, rank] : actor.skills) {
        const std::vector<content::Rank>& ranks = content[skill].ranks;
        for (int each = 0; each < rank && each < std::ssize(ranks); ++each) {
            std::ranges::for_each(ranks[each].arts, add);
        }
    }
    for (const content::Strategy& each : content[actor.kind].minds) {
        if (const auto* cast = std::get_if<content::strategy::CastSpell>(&each)) {
            add(cast->spell);
        }
    }
    return spells;
}

int ki_cost(const ReadContext& rules, const Actor& caster, SpellRef spell) {
    const int focus =
        std::min(stats_of(rules.content, caster).focus, rules.tuning.magic.most_focus);
    const int full = rules.content[spell].ki;
    return std::max(sign(full), (full * (100 - focus) + 50) / 100);
}

std::optional<std::string> obstacle_to_casting(const ReadContext& rules, const Actor& caster,
                                               SpellRef spell) {
    if (!contains(spells_of(rules.content, caster), spell)) {
        return "You know no such art.";
    }
    const content::SpellDef& def = rules.content[spell];
    if (const int cost = ki_cost(rules, caster, spell); cost > caster.ki) {
        return fmt::format("It takes {} ki. Rest brings it back.", cost);
    }
    const Item* weapon = worn_in(rules.content, caster, content::Slot::weapon);
    if (!def.weapon.empty() &&
        (weapon == nullptr || rules.content[weapon->kind].family != def.weapon)) {
        return "You need " + with_article(def.weapon) + " in hand.";
    }
    if (content::first_of<content::effect::Dash>(def.burst) != nullptr &&
        is_in(rules.content, caster, State::held)) {
        return "You are held fast.";
    }
    const bool dark = rules.brightness(caster.pos) == Brightness::dark;
    if (def.needs && dark != (def.needs == content::Lit::dark)) {
        return dark ? "You must stand in light." : "You must stand in darkness.";
    }
    if (content::first_of<content::effect::Strike>(def.effects) != nullptr &&
        is_in(rules.content, caster, State::afraid)) {
        return "You are too afraid.";
    }
    return std::nullopt;
}

SpellReach reach_of(const content::SpellDef& spell, Pos from, Pos target, const Obstacles& world) {
    SpellReach reach{{}, from};
    if (spell.aim != Aim::self) {
        reach.path = flight_path(from, target, spell.range, world.stops);
        const auto met = std::ranges::find_if(reach.path, world.is_occupied);
        if (spell.aim == Aim::bolt && met != reach.path.end()) {
            reach.path.erase(met + 1, reach.path.end());
        }
        reach.end = reach.path.empty() ? from : reach.path.back();
    }
    reach.touched =
        spell.aim == Aim::beam ? reach.path : cells_round(reach.end, spell.radius, world.stops);
    if (spell.aim != Aim::self || spell.radius > 0) {
        std::erase(reach.touched, from);
    }
    const std::optional<int> danger = danger_radius(spell.burst);
    reach.covered = danger ? cells_round(reach.end, *danger, world.stops) : std::vector<Pos>{};
    for (const Pos pos : reach.touched) {
        if (!contains(reach.covered, pos)) {
            reach.covered.push_back(pos);
        }
    }
    return reach;
}

Obstacles as_known_to_hero(const ReadContext& rules) {
    return {[&rules](Pos pos) {
                const content::TerrainDef* terrain = known_terrain(rules, *rules.hero(), pos);
                return terrain != nullptr && terrain->stops_missiles();
            },
            [&rules](Pos pos) { return known_creature(rules, *rules.hero(), pos) != nullptr; }};
}

int rank_in(const Actor& actor, content::SkillRef skill) {
    const int* rank = find_in(actor.skills, skill);
    return rank != nullptr ? *rank : 0;
}

std::optional<std::string> obstacle_to_teaching(const ReadContext& rules, const Actor& pupil,
                                                content::SkillRef skill) {
    const content::SkillDef& def = rules.content[skill];
    if (rank_in(pupil, skill) >= std::ssize(def.ranks)) {
        return "You have mastered it.";
    }
    if (def.after && rank_in(pupil, def.after) == 0) {
        return "A rank in " + rules.content[def.after].name + " comes first.";
    }
    return std::nullopt;
}

void raise_rank(RuleContext& rules, Actor& pupil, content::SkillRef skill) {
    const content::SkillDef& def = rules.content[skill];
    if (rank_in(pupil, skill) >= std::ssize(def.ranks)) {
        return;
    }
    const int rank = ++pupil.skills[skill];
    std::vector<std::string> arts;
    for (const SpellRef art : def.ranks[rank - 1].arts) {
        arts.push_back(rules.content[art].look.name);
    }
    tell(rules,
         fmt::format("You learn {}{}{}.", def.name,
                     def.ranks.size() > 1 ? fmt::format(", rank {}", rank) : "",
                     arts.empty() ? "" : ": " + listed(arts)),
         Tone::good);
}

} // namespace andon::rules
