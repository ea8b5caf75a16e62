// The small strategies that a creature lists under `minds`, with their settings.
// Each is carried out by the file of the same name in rules/ai/strategies/.
#pragma once

#include "content/schema.hpp"

namespace andon::content {

namespace strategy {

struct Plain {
    void describe(auto& /*schema*/) {}
};

struct WhenHurt {
    int below = 30; ///< A percentage of full health.
    void describe(auto& schema) { schema.may("below", below, percentage); }
};

struct AtRange {
    int range = 5;
    void describe(auto& schema) { schema.may("range", range, nearby); }
};

struct AboutSomeone {
    CreatureRef whom;
    void describe(auto& schema) { schema.need("whom", whom); }
};

// clang-format off

struct HugWalls : Plain           { static constexpr std::string_view tag = "hug_walls"; };
struct Track : Plain              { static constexpr std::string_view tag = "track"; };
struct Defend : Plain             { static constexpr std::string_view tag = "defend"; };
struct FightOrFlee : WhenHurt     { static constexpr std::string_view tag = "fight_or_flee"; };
struct HoldTerritory : AtRange    { static constexpr std::string_view tag = "hold_territory"; };
struct Swarm : Plain              { static constexpr std::string_view tag = "swarm"; };
struct Guard : AboutSomeone       { static constexpr std::string_view tag = "guard"; };
struct Seek : AboutSomeone        { static constexpr std::string_view tag = "seek"; };
struct Yield : WhenHurt           { static constexpr std::string_view tag = "yield"; };
struct Heal : WhenHurt            { static constexpr std::string_view tag = "heal"; };
struct KeepRange : AtRange        { static constexpr std::string_view tag = "keep_range"; };
struct Steal : Plain              { static constexpr std::string_view tag = "steal"; };
struct ShunLight : Plain          { static constexpr std::string_view tag = "shun_light"; };
struct SeekLight : Plain          { static constexpr std::string_view tag = "seek_light"; };
struct DouseLights : Plain        { static constexpr std::string_view tag = "douse_lights"; };
struct Patrol : Plain             { static constexpr std::string_view tag = "patrol"; };
struct KeepPost : Plain           { static constexpr std::string_view tag = "keep_post"; };
struct Tend : Plain               { static constexpr std::string_view tag = "tend"; };
struct WalkLamps : Plain          { static constexpr std::string_view tag = "walk_lamps"; };
struct LightLamps : Plain         { static constexpr std::string_view tag = "light_lamps"; };
struct StalkShadow : Plain        { static constexpr std::string_view tag = "stalk_shadow"; };
struct Haunt : AtRange            { static constexpr std::string_view tag = "haunt"; };
// clang-format on

struct Wander {
    static constexpr std::string_view tag = "wander";
    std::optional<int> range; ///< From home. Without one it drifts anywhere.
    void describe(auto& schema) { schema.may("range", range, nearby); }
};

/// Casts when it has a foe in range, and the ki.
struct CastSpell {
    static constexpr std::string_view tag = "cast";
    SpellRef spell;
    int chance = 50;
    int below = 100;       ///< A percentage of full health.
    bool at_lamps = false; ///< In place of the foe, it is aimed at the nearest that burns.
    void describe(auto& schema) {
        schema.need("spell", spell);
        schema.may("chance", chance, percentage);
        schema.may("below", below, percentage);
        schema.may("at_lamps", at_lamps);
    }
};

/// Outside these hours it goes to the nearest bed and sleeps.
struct KeepHours {
    static constexpr std::string_view tag = "keep_hours";
    int from = 0;
    int until = 0;
    bool is_up_at(int hour) const {
        return from <= until ? hour >= from && hour < until : hour >= from || hour < until;
    }
    void describe(auto& schema) {
        schema.need("from", from, {0, 23});
        schema.need("until", until, {0, 24});
    }
};

struct Pose {
    static constexpr std::string_view tag = "pose";
    ItemRef as;
    void describe(auto& schema) { schema.need("as", as); }
};

struct Startle {
    static constexpr std::string_view tag = "startle";
    int bites = 0; ///< The chance that it bites rather than bolts.
    void describe(auto& schema) { schema.may("bites", bites, percentage); }
};

} // namespace strategy

using Strategy =
    std::variant<strategy::Wander, strategy::HugWalls, strategy::Track, strategy::Defend,
                 strategy::FightOrFlee, strategy::HoldTerritory, strategy::Swarm, strategy::Guard,
                 strategy::Seek, strategy::Yield, strategy::Heal, strategy::KeepRange,
                 strategy::Steal, strategy::ShunLight, strategy::SeekLight, strategy::DouseLights,
                 strategy::Patrol, strategy::KeepPost, strategy::Tend, strategy::Pose,
                 strategy::Startle, strategy::CastSpell, strategy::KeepHours, strategy::WalkLamps,
                 strategy::LightLamps, strategy::StalkShadow, strategy::Haunt>;

} // namespace andon::content
