#include "rules/mechanics/memory.hpp"

#include "rules/mechanics/awareness/speech.hpp"
#include "rules/mechanics/items/identification.hpp"
#include "rules/query/appearances.hpp"
#include "rules/query/factions.hpp"
#include "rules/query/hero_sight.hpp"
#include "rules/query/stats.hpp"
#include "view/names.hpp"

#include <utility>

namespace andon::rules {

namespace {

using view::CellSight;

constexpr int face_in_light = 2;
constexpr int turns_a_glimpse_lasts = 20;

view::LevelMemory& memory_of_here(RuleContext& rules) {
    const Rect area = rules.level().area();
    const auto [entry, fresh] = rules.player.atlas.try_emplace(rules.level().key);
    if (fresh) {
        entry->second.terrain = {area.width, area.height};
    }
    return entry->second;
}

void remember_terrain(RuleContext& rules, view::LevelMemory& memory, Pos pos, bool lit) {
    const content::TerrainRef actual = rules.level().terrain_at(pos);
    const content::TerrainDef& terrain = rules.content[actual];
    content::TerrainRef& known = memory.terrain.edit(pos);
    if (lit || !terrain.in_dark) {
        known = actual;
    } else if (known != actual) {
        known = terrain.in_dark;
    }
    if (const world::Overlay* overlay = find_in(rules.level().overlays, pos)) {
        memory.beneath[pos] = overlay->beneath;
    }
    if (const world::Stair* stair =
            terrain.is(TerrainTrait::stairs) ? rules.level().stair_at(pos) : nullptr) {
        memory.exits[pos] = stair->to;
    }
}

void remember_pile(RuleContext& rules, view::LevelMemory& memory, Pos pos, bool plain_to_see) {
    std::vector<view::RememberedItem> seen;
    const auto notice = [&](const view::Thing& thing, bool discarded, bool gift) {
        if (plain_to_see || gift ||
            rules.content[apparent_item(rules, thing.kind)].is(ItemTrait::glints)) {
            glimpse(rules, thing.kind);
            const view::Thing known = as_known(rules, thing);
            seen.push_back({known.kind, view::an_item(rules.content, known), discarded,
                            make_of(known), known.uncanny, gift, known.lit});
        }
    };
    for (const Item& item : rules.pile(pos)) {
        notice(thing_of(rules.content, item), item.discarded, item.gift);
    }
    // To the hero, a posing creature is one more thing.
    if (const Actor* poser = rules.level().actors.at(pos);
        poser != nullptr && poser->mind.stance == world::Stance::posing) {
        const content::CreatureDef& kind = rules.kind_of(*poser);
        if (kind.poses_as) {
            notice({.kind = kind.poses_as, .lit = kind.light && rules.content[kind.poses_as].light},
                   false, false);
        }
    }
    const auto glinted = [&](const view::RememberedItem& item) {
        return item.gift || rules.content[item.looks_like].is(ItemTrait::glints);
    };
    // In the dark, what does not glint is taken to be where it was.
    if (const auto* before = find_in(memory.piles, pos); before != nullptr && !plain_to_see) {
        std::ranges::remove_copy_if(*before, std::inserter(seen, seen.begin()), glinted);
    }
    if (seen.empty()) {
        memory.piles.erase(pos);
    } else {
        memory.piles[pos] = std::move(seen);
    }
}

void remember_piles(RuleContext& rules, const Actor& hero, const Grid<CellSight>& view,
                    view::LevelMemory& memory) {
    std::vector<Pos> cells;
    const auto note = [&](Pos pos, const auto& /*pile*/) { cells.push_back(pos); };
    world::each_within(memory.piles, view.area(), note);
    world::each_within(rules.level().piles, view.area(), note);
    for (const Actor* actor : rules.level().actors.within(view.area())) {
        if (actor->mind.stance == world::Stance::posing) {
            cells.push_back(actor->pos);
        }
    }
    std::ranges::sort(cells);
    cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
    const int glints_within = cells.empty() ? 0 : range_in_light(rules, hero);
    for (const Pos pos : cells) {
        if (view[pos].seen ||
            (within(hero.pos, pos, glints_within) && rules.has_line_of_sight(hero.pos, pos))) {
            remember_pile(rules, memory, pos,
                          pos == hero.pos || view[pos].brightness != Brightness::dark);
        }
    }
}

void meet_face_to_face(RuleContext& rules, Actor& other, bool up_close) {
    const content::CreatureRef seemed = apparent_kind(rules, other);
    other.met = true;
    rules.emit(fact::TrueShapeSeen{other.id, seemed, up_close});
    if (rules.kind_of(other).is(CreatureTrait::secret_ally)) {
        speak(rules, other, content::Cue::confides);
        reveal_terrain(rules, rules.level().area());
    }
}

/// Remembers where those who matter to the story were last seen.
void note_whereabouts(RuleContext& rules, std::span<const Actor* const> in_view) {
    std::map<ActorId, world::Whereabouts>& last_seen = rules.story().last_seen;
    std::erase_if(last_seen, [&](const auto& entry) {
        return entry.second.level == rules.level().key && hero_sees(rules, entry.second.pos);
    });
    for (const Actor* actor : in_view) {
        const content::CreatureRef kind = apparent_kind(rules, *actor);
        if (actor->quest || actor->tale || rules.content[kind].is(CreatureTrait::unique)) {
            last_seen[actor->id] = {rules.level().key, actor->pos, kind, actor->quest, actor->tale};
        }
    }
}

/// So that the map can show where a foe went out of sight, and where a patrol is going.
void keep_track_of(RuleContext& rules, Actor& other) {
    if (attitude_of(rules, other) != view::Attitude::hostile) {
        rules.player.glimpses.erase(other.id);
        return;
    }
    rules.player.glimpses[other.id] = {other.pos, apparent_kind(rules, other), rules.now()};
    if (other.mind.awareness == Awareness::calm && !other.watched_since) {
        other.watched_since = rules.now();
    }
}

void note_kind(RuleContext& rules, content::CreatureRef kind) {
    if (!contains(rules.player.learning.met, kind)) {
        rules.player.learning.met.push_back(kind);
        if (!rules.content[kind].first_sight.empty()) {
            rules.emit(fact::BossSeen{kind});
        }
    }
}

void notice_creatures(RuleContext& rules, const Actor& hero, bool sees_hidden) {
    const int smell = rules.tuning.senses.smell;
    std::vector<const Actor*> in_view;
    for (Actor* other : rules.level().actors.within(view_window(rules, hero))) {
        const content::CreatureDef& kind = rules.kind_of(*other);
        if (other == &hero) {
            continue;
        }
        if (sees_hidden && hero_sees(rules, other->pos)) {
            expose(rules, *other);
        }
        if (!hero_sees(rules, *other)) {
            if (kind.is(CreatureTrait::reeks) && within(hero.pos, other->pos, smell)) {
                rules.player.traces.push_back({other->pos, view::Sense::smell});
            }
            continue;
        }
        const int close = rules.is_dark(other->pos) ? 1 : face_in_light;
        if (kind.passes_for && !other->met && within(hero.pos, other->pos, close)) {
            meet_face_to_face(rules, *other, true);
        }
        note_kind(rules, apparent_kind(rules, *other));
        in_view.push_back(other);
        keep_track_of(rules, *other);
    }
    note_whereabouts(rules, in_view);
    std::erase_if(rules.player.glimpses, [&](const auto& entry) {
        return rules.now() - entry.second.when > turns(turns_a_glimpse_lasts);
    });
}

} // namespace

void expose(RuleContext& rules, Actor& actor) {
    actor.hidden_since.reset();
    if (actor.mind.stance == world::Stance::posing) {
        actor.mind.stance = world::Stance::free;
        rules.emit(fact::FoundOut{actor.id});
    }
    if (rules.kind_of(actor).passes_for && !actor.met && hero_sees(rules, actor)) {
        meet_face_to_face(rules, actor, false);
    }
}

void look_around(RuleContext& rules) {
    const Actor* hero = rules.hero();
    if (hero == nullptr) {
        return;
    }
    view::LevelMemory& memory = memory_of_here(rules);

    for (const auto& [pos, ground] : std::exchange(memory.beneath, {})) {
        memory.terrain.edit(pos) = ground;
    }
    const bool sees_hidden = is_in(rules.content, *hero, State::sees_hidden);
    notice_creatures(rules, *hero, sees_hidden);
    give_handles(rules);
    const Grid<CellSight>& view = rules.last_view.emplace(hero_view(rules, *hero));
    for (const Pos pos : view.area()) {
        if (view[pos].seen) {
            remember_terrain(rules, memory, pos,
                             sees_hidden || pos == hero->pos ||
                                 view[pos].brightness != Brightness::dark);
        }
    }
    world::each_within(rules.level().inscriptions, view.area(),
                       [&](Pos pos, const std::string& text) {
                           const bool legible = view[pos].brightness != Brightness::dark &&
                                                steps_between(pos, hero->pos) <= 1;
                           if (legible && memory.inscriptions.emplace(pos, text).second) {
                               rules.emit(fact::InscriptionRead{text});
                           }
                       });
    remember_piles(rules, *hero, view, memory);
}

void reveal_terrain(RuleContext& rules, Rect area, bool as_if_lit) {
    view::LevelMemory& memory = memory_of_here(rules);
    for (const Pos pos : area.clipped(rules.level().area())) {
        const auto is_clear = [&](Pos near) { return !rules.is_opaque(pos + near); };
        if (rules.level().terrain.is_made(pos) &&
            (is_clear({}) || std::ranges::any_of(direction_offsets, is_clear))) {
            remember_terrain(rules, memory, pos, as_if_lit);
        }
    }
}

view::Handle handle_of(RuleContext& rules, Actor& actor) {
    if (!actor.handle) {
        actor.handle = rules.player.last_handle.issue();
    }
    return actor.handle;
}

void give_handles(RuleContext& rules) {
    if (const Actor* hero = rules.hero()) {
        for (Actor* other : rules.level().actors.within(view_window(rules, *hero))) {
            if (other != hero && hero_sees(rules, *other)) {
                handle_of(rules, *other);
            }
        }
    }
}

} // namespace andon::rules
