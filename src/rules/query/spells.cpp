#include "rules/query/spells.hpp"

#include "content/effect_profile.hpp"
#include "rules/query/inventory.hpp"
#include "rules/query/stats.hpp"
#include "rules/query/story/requirements.hpp"

namespace andon::rules {

using content::SpellRef;

std::vector<SpellRef> spells_of(const Content& content, const Actor& actor) {
    std::vector<SpellRef> spells;
    const auto add = [&](SpellRef spell) {
        if (!contains(spells, spell)) {
            spells.push_back(spell);
        }
    };
    each_rank(content, actor, [&](content::SkillRef /*skill*/, const content::Rank& rank) {
        std::ranges::for_each(rank.arts, add);
    });
    std::ranges::for_each(content[actor.kind].spells, add);
    return spells;
}

int ki_cost(const ReadContext& rules, const Actor& caster, SpellRef spell) {
    const int focus =
        std::min(stats_of(rules.content, caster).focus, rules.tuning.magic.most_focus);
    const int full = rules.content[spell].ki;
    return std::max(sign(full), (full * (100 - focus) + 50) / 100);
}

std::optional<Refusal> obstacle_to_casting(const ReadContext& rules, const Actor& caster,
                                           SpellRef spell) {
    if (!contains(spells_of(rules.content, caster), spell)) {
        return Refusal{Code::unknown_art};
    }
    const content::SpellDef& def = rules.content[spell];
    if (const int cost = ki_cost(rules, caster, spell); cost > caster.ki) {
        return Refusal{Code::lacks_ki, cost};
    }
    const Item* weapon = worn_in(rules.content, caster, content::Slot::weapon);
    if (!def.weapon.empty() &&
        (weapon == nullptr || properties_of(rules.content, *weapon).family() != def.weapon)) {
        return Refusal{Code::needs_weapon, def.weapon};
    }
    if (profile(rules.content, def.burst).moves_causer &&
        is_in(rules.content, caster, State::held)) {
        return Refusal{Code::held};
    }
    const bool dark = rules.is_dark(caster.pos);
    if (def.needs && dark != (def.needs == content::Lit::dark)) {
        return Refusal{dark ? Code::needs_light : Code::needs_darkness};
    }
    if (profile(rules.content, def.effects).blow && is_in(rules.content, caster, State::afraid)) {
        return Refusal{Code::afraid};
    }
    return std::nullopt;
}

bool suits_target(const ReadContext& rules, const Actor& caster, const content::SpellDef& spell,
                  const Actor* target) {
    const ScriptScope scope{.speaker = target != nullptr ? target->id : ActorId{},
                            .bearer = caster.id};
    if (spell.requirement.empty()) {
        return true;
    }
    if (target == nullptr || !rules.is_hero(caster)) {
        return holds(rules, spell.requirement, scope);
    }
    return holds(rules.supposing_hero(caster.pos, direction_towards(caster.pos, target->pos)),
                 spell.requirement, scope);
}

int rank_in(const Actor& actor, content::SkillRef skill) {
    const int* rank = find_in(actor.skills, skill);
    return rank != nullptr ? *rank : 0;
}

std::optional<Refusal> obstacle_to_teaching(const ReadContext& rules, const Actor& pupil,
                                            content::SkillRef skill) {
    const content::SkillDef& def = rules.content[skill];
    if (rank_in(pupil, skill) >= std::ssize(def.ranks)) {
        return Refusal{Code::mastered};
    }
    if (def.after && rank_in(pupil, def.after) == 0) {
        return Refusal{Code::needs_skill, def.after};
    }
    return std::nullopt;
}

SpellHarm harm_of(const Content& content, const content::SpellDef& spell,
                  const content::CreatureDef& kind) {
    return {profile(content, spell.effects).harms(kind), profile(content, spell.burst).harms(kind)};
}

} // namespace andon::rules
