#include "content/load/derive.hpp"

#include "base/overloaded.hpp"
#include "base/search.hpp"
#include "content/effect_profile.hpp"

namespace andon::content {

namespace {

/// A strategy only chooses. What a creature must be in order to follow it is a trait.
void add_what_strategies_need(CreatureDef& kind) {
    const Overloaded add{
        [&](const strategy::Startle& /*each*/) { kind.traits.add(CreatureTrait::watchful); },
        [&](const strategy::Tend& /*each*/) { kind.traits.add(CreatureTrait::tidy); },
        [&](const strategy::HugWalls& /*each*/) { kind.traits.add(CreatureTrait::hugs_walls); },
        [&](const strategy::Steal& /*each*/) { kind.traits.add(CreatureTrait::thief); },
        [&](const strategy::Yield& /*each*/) { kind.traits.add(CreatureTrait::yields); },
        [&](const strategy::DouseLights& /*each*/) { kind.traits.add(CreatureTrait::douses); },
        [&](const strategy::Pose& pose) { kind.poses_as = pose.as; },
        [&](const strategy::CastSpell& cast) {
            if (!contains(kind.spells, cast.spell)) {
                kind.spells.push_back(cast.spell);
            }
        },
        [](const auto& /*other*/) {}};
    for (const Strategy& each : kind.minds) {
        std::visit(add, each);
    }
}

/// `hunter` in rules.toml is short for this.
Stalking once_the_lanterns_are_out(const TaleTuning& tales) {
    return {.rests = tales.hunter_rests,
            .warning = "The light turns blue. It has found you.",
            .requirement = {.none = {test::Lanterns{{1}}, test::Here{{tales.last_hall}}}}};
}

void borrow_prose(const Content& content, TaleDef& tale) {
    const TaleDef& source = content[tale.prose_of];
    tale.title = source.title;
    tale.omen = source.omen;
    tale.story = source.story;
    tale.rest = source.rest;
    tale.name = source.name;
}

} // namespace

void derive(Content& content) {
    std::vector<CreatureDef>& creatures = content.table<CreatureDef>().defs;
    std::ranges::for_each(creatures, add_what_strategies_need);
    if (const CreatureRef hunter = content.tuning.tales.hunter) {
        creatures[hunter.index].stalks = once_the_lanterns_are_out(content.tuning.tales);
    }
    for (TaleDef& tale : content.table<TaleDef>().defs) {
        if (tale.prose_of) {
            borrow_prose(content, tale);
        }
    }
    for (TerrainDef& terrain : content.table<TerrainDef>().defs) {
        terrain.harmful = profile(content, terrain.reactions, Trigger::step).is_harmful();
    }
    for (const PlaceRef place : content.all<PlaceDef>()) {
        if (content[content[place].levels.front()].plan) {
            content.overworld = place;
        }
    }
}

} // namespace andon::content
