// Which fields of the hero's knowledge and of the content a recording holds, once for writing and
// reading. Released lists never change: see Part.
#pragma once

#include "store/replay/moment.hpp"
#include "view/queries.hpp"

namespace andon::store {

/// All that the whole parts are made from.
struct Shown {
    view::Knowledge knowledge;
    Pos level_size;
    bool on_overworld = false;
    std::vector<std::optional<view::Matchup>> odds; ///< Against each creature in view.
    std::map<Pos, view::LevelKey> exits;
};

/// One cell of the view, as a small number.
struct SightCell {
    view::CellSight sight;
    bool watched = false;

    bool operator==(const SightCell&) const = default;

    static constexpr int kinds = 4;
    static constexpr int unwatched_codes = 1 + 3 * kinds;

    int code() const {
        const int light = static_cast<int>(sight.brightness) * kinds + static_cast<int>(sight.kind);
        return (sight.seen ? 1 + light : 0) + (watched ? unwatched_codes : 0);
    }
    static SightCell of_code(int code) {
        const int light = code % unwatched_codes - 1;
        SightCell run{.watched = code >= unwatched_codes};
        if (light >= 0) {
            run.sight = {true, static_cast<view::Brightness>(light / kinds),
                         static_cast<view::LightKind>(light % kinds)};
        }
        return run;
    }
};

/// The base of both archives, which add `intercept` for references to content.
template <class Self, class Bytes>
struct RecordedFields : Bytes {
    using Bytes::Bytes;

    void pass(auto&... values) { fields(static_cast<Self&>(*this), values...); }

    void pass_part(Part part, Shown& shown) {
        view::Knowledge& known = shown.knowledge;
        view::HeroSheet& hero = known.hero;
        switch (part) {
        case Part::level:
            return pass(known.level, shown.level_size, shown.on_overworld, known.open_air);
        case Part::whereabouts:
            return pass(known.whereabouts, hero.name, hero.role);
        case Part::calendar:
            return pass(known.calendar.turn, known.calendar.day, known.calendar.minute_of_day,
                        known.calendar.daylight, known.calendar.lanterns);
        case Part::position:
            return pass(hero.pos, hero.light);
        case Part::health:
            return pass(hero.hp, hero.max_hp, hero.ki, hero.stats.ki);
        case Part::hero:
            return pass(hero.level, hero.money, hero.honour, hero.skill_points, hero.hidden,
                        hero.breath, hero.winded_turns, hero.zone, hero.disguise_holds,
                        hero.conditions);
        case Part::pack:
            return pass(hero.pack);
        case Part::creatures:
            return pass(known.creatures);
        case Part::odds:
            return pass(shown.odds);
        case Part::traces:
            return pass(known.traces);
        case Part::rings:
            return pass(known.rings, known.crossings);
        case Part::tales:
            return pass(known.tales);
        case Part::objective:
            return pass(known.aim);
        case Part::talk:
            return pass(known.conversation);
        case Part::ending:
            return pass(known.ending);
        case Part::exits:
            return pass(shown.exits);
        case Part::markers:
            return pass(known.markers);
        case Part::stealth:
            return pass(hero.facing, hero.unmasked_turns, hero.alarm_turns, hero.rests_quickly);
        default:
            return;
        }
    }

    /// A part is read over the one before, so what is absent has to be cleared.
    template <class T>
    void intercept(std::optional<T>& value) {
        if (bounded_field(*this, value ? 1 : 0, 2) == 0) {
            value.reset();
        } else {
            pass(value ? *value : value.emplace());
        }
    }

    void intercept(view::ActiveCondition& each) { pass(each.kind, each.turns_left); }
    void intercept(view::CarriedItem& item) {
        pass(item.looks_like, item.count, item.worn, item.lit, item.ready_missile, item.turns_left,
             item.rewinding, item.beam, item.stored, item.sulking, item.make.called, item.make.rank,
             item.make.parts);
    }
    void intercept(view::SeenCreature& each) {
        pass(each.pos, each.looks_like, each.name, each.attitude, each.awareness, each.after_hero,
             each.facing, each.health, each.conditions, each.talks, each.servant, each.witness,
             each.winds_up, each.proof, each.inert);
    }
    void intercept(view::Odds& odds) { pass(odds.hit, odds.least_damage, odds.most_damage); }
    void intercept(view::Matchup& matchup) {
        pass(matchup.yours, matchup.theirs, matchup.surprise);
    }
    void intercept(view::Marker& each) { pass(each.pos, each.kind, each.creature, each.turns); }
    void intercept(view::Trace& trace) { pass(trace.pos, trace.sense); }
    void intercept(view::BellRing& ring) { pass(ring.centre, ring.radius, ring.strength); }
    void intercept(view::Objective& aim) { pass(aim.place, aim.depth, aim.goal, aim.text); }
    void intercept(view::Conversation& talk) { pass(talk.title, talk.text); }
    void intercept(view::Ending& ending) { pass(ending.fate, ending.cause); }
    void intercept(view::RememberedItem& item) { pass(item.looks_like, item.name); }
    void intercept(view::Message& message) { pass(message.text, message.tone, message.subjects); }
    void intercept(view::Subject& subject) { pass(subject.start, subject.length, subject.colour); }

    void intercept(content::Look& look) {
        pass(look.name, look.glyph, look.colour, look.description);
    }
    void intercept(content::Light& light) { pass(light.radius, light.tint); }
    void intercept(content::TerrainUse& use) { pass(use.verb); }
    void intercept(content::Missile& missile) {
        pass(missile.damage.count, missile.damage.sides, missile.damage.bonus);
    }
    void intercept(content::TerrainDef& def) { pass(def.look, def.traits, def.light, def.use); }
    void intercept(content::ItemDef& def) { pass(def.look, def.traits, def.light, def.missile); }
    void intercept(content::CreatureDef& def) { pass(def.look, def.traits); }
    void intercept(content::ConditionDef& def) { pass(def.name, def.harmful); }
    void intercept(content::ClassDef& def) { pass(def.body); }
    void intercept(content::TaleDef& def) { pass(def.title); }
    void intercept(content::PlaceDef& def) {
        constexpr std::size_t deepest = 10'000;
        constexpr std::size_t inks = 257;
        pass(def.name);
        for (int* ink : {&def.palette.stone, &def.palette.shadow}) {
            *ink = static_cast<int>(bounded_field(*this, *ink + 1, inks)) - 1;
        }
        def.levels.resize(bounded_field(*this, def.levels.size(), deepest));
    }
};

} // namespace andon::store
