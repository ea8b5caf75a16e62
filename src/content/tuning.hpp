// The numbers and names that the rules are tuned by. data/rules.toml explains each.
#pragma once

#include "content/drawn_map.hpp"
#include "content/script.hpp"

namespace andon::content {

struct StartTuning {
    PlaceRef place;
    std::vector<QuestRef> quests;
    CampaignRef campaign;
    CampaignRef unplanned;      ///< For a save that is older than plans.
    CampaignRef short_campaign; ///< For new players, and for the daily contest.
    int hour = 0;
    ItemRef makeshift_light;
    int makeshift_turns = 0;

    void describe(auto& schema) {
        schema.need("place", place);
        schema.need("quests", quests);
        schema.may("campaign", campaign);
        schema.may("unplanned", unplanned);
        schema.may("short_campaign", short_campaign);
        schema.need("hour", hour, {0, 23});
        schema.need("makeshift_light", makeshift_light);
        schema.need("makeshift_turns", makeshift_turns, {1, 20});
    }
};

struct Season {
    std::string name;
    int night_hours = 0;

    void describe(auto& schema) {
        schema.need("name", name, cosmetic);
        schema.need("night_hours", night_hours, {1, 20});
    }
};

struct ClockTuning {
    std::vector<Season> seasons;
    int twilight_turns = 0;
    int lanterns = 0;
    int lantern_turns = 0;

    void describe(auto& schema) {
        schema.need("seasons", seasons);
        schema.need("twilight_turns", twilight_turns, {1, 100});
        schema.need("lanterns", lanterns);
        schema.need("lantern_turns", lantern_turns, positive);
        schema.check(!seasons.empty(), "seasons", "must not be empty");
    }
};

struct CombatTuning {
    int base_hit = 0;
    Range hit_limits;
    int dark_aim = 0;
    int aim_per_cell = 0;
    int surprise_damage = 0;
    int spirit_accuracy = 0;
    int spirit_dark_damage = 0;
    int spirit_dark_wounds = 0;
    int silver_damage = 0;
    Missile improvised;

    void describe(auto& schema) {
        constexpr Bounds scaling{0, 1000};
        schema.need("base_hit", base_hit, percentage);
        schema.need("hit_limits", hit_limits, percentage);
        schema.need("dark_aim", dark_aim, percentage);
        schema.need("aim_per_cell", aim_per_cell, percentage);
        schema.need("surprise_damage", surprise_damage, scaling);
        schema.need("spirit_accuracy", spirit_accuracy, percentage);
        schema.need("spirit_dark_damage", spirit_dark_damage, scaling);
        schema.need("spirit_dark_wounds", spirit_dark_wounds, scaling);
        schema.need("silver_damage", silver_damage, scaling);
        schema.need("improvised", improvised);
    }
};

struct LightTuning {
    int bright_aim = 0;
    int dim_aim = 0;
    int bright_shot = 0;
    int dim_shot = 0;
    int spirit_bright_wounds = 100;
    Effects dazzle;
    int dazzle_within = 2;
    int dazzle_rests = 20;
    Effects afterglow;
    int rest_factor = 1;
    int rise_within = 6;
    int rise_turns = 4;
    int rise_rests = 12;

    void describe(auto& schema) {
        schema.may("bright_aim", bright_aim, modifier);
        schema.may("dim_aim", dim_aim, modifier);
        schema.may("bright_shot", bright_shot, modifier);
        schema.may("dim_shot", dim_shot, modifier);
        schema.may("spirit_bright_wounds", spirit_bright_wounds, {0, 1000});
        schema.may("dazzle", dazzle);
        schema.may("dazzle_within", dazzle_within, {1, largest_light_radius});
        schema.may("dazzle_rests", dazzle_rests, positive);
        schema.may("afterglow", afterglow);
        schema.may("rest_factor", rest_factor, {1, 100});
        schema.may("rise_within", rise_within, nearby);
        schema.may("rise_turns", rise_turns, positive);
        schema.may("rise_rests", rise_rests, positive);
    }
};

struct Eyesight {
    int light = 0;
    int dark = 0;

    void describe(auto& schema) {
        schema.need("light", light, {1, 12});
        schema.need("dark", dark, {1, 12});
    }
};

struct SenseTuning {
    Eyesight calm;
    Eyesight alert;
    int certain_within = 0;
    int disguised_within = 0;
    int unmasked_turns = 0;
    int smell = 0;
    int wakes_at = 0;
    int suspicion_turns = 0;
    int chase_turns = 0;
    int search_turns = 0;
    int wary_turns = 0;
    int grudge_turns = 0;
    int follow_within = 0;

    void describe(auto& schema) {
        schema.need("calm", calm);
        schema.need("alert", alert);
        schema.need("certain_within", certain_within, nearby);
        schema.need("disguised_within", disguised_within, nearby);
        schema.need("unmasked_turns", unmasked_turns, positive);
        schema.need("smell", smell, {1, 12});
        schema.need("wakes_at", wakes_at, nearby);
        schema.need("suspicion_turns", suspicion_turns, positive);
        schema.need("chase_turns", chase_turns, positive);
        schema.need("search_turns", search_turns, positive);
        schema.need("wary_turns", wary_turns, positive);
        schema.need("grudge_turns", grudge_turns, positive);
        schema.need("follow_within", follow_within, nearby);
    }
};

struct NoiseTuning {
    int footsteps = 0;
    int fight = 0;
    int shout = 0;
    int landing = 0;
    int boulder = 0;
    int leap = 0;
    int muffling = 0;
    int hearing = 0;

    void describe(auto& schema) {
        schema.need("footsteps", footsteps, nearby);
        schema.need("fight", fight, nearby);
        schema.need("shout", shout, nearby);
        schema.need("landing", landing, nearby);
        schema.need("boulder", boulder, nearby);
        schema.need("leap", leap, nearby);
        schema.need("muffling", muffling, nearby);
        schema.may("hearing", hearing, {0, nearby.most});
    }
};

struct BodyTuning {
    int mend_turns = 0;
    int breath_turns = 0;
    int winded_turns = 0;
    std::vector<int> level_xp;
    int accuracy_per_level = 0;
    int lessons_per_kind = 0;
    int unseen_xp = 0;
    int loot_xp = 0;

    void describe(auto& schema) {
        schema.need("mend_turns", mend_turns, positive);
        schema.need("breath_turns", breath_turns, positive);
        schema.need("winded_turns", winded_turns, positive);
        schema.need("level_xp", level_xp, positive);
        schema.need("accuracy_per_level", accuracy_per_level, percentage);
        schema.need("lessons_per_kind", lessons_per_kind, positive);
        schema.need("unseen_xp", unseen_xp);
        schema.may("loot_xp", loot_xp, percentage);
    }
};

struct MagicTuning {
    int ki_turns = 0;
    int rest_factor = 0;
    int most_focus = 0;
    int belt_slots = 0;
    int sees_through = 0;
    int ring_turns = 0;

    void describe(auto& schema) {
        schema.need("ki_turns", ki_turns, positive);
        schema.need("rest_factor", rest_factor, {1, 100});
        schema.need("most_focus", most_focus, percentage);
        schema.need("belt_slots", belt_slots, {1, 9});
        schema.need("sees_through", sees_through, {1, 12});
        schema.need("ring_turns", ring_turns, positive);
    }
};

struct FindTuning {
    int pool_percent = 30;  ///< Of the parts and qualities, in one run.
    int kinds_percent = 50; ///< Of the weapons, armour and gadgets.
    int most_found_rank = 1;
    int two_qualities_from = 3; ///< Relics.
    int wakes_at = 3;           ///< Wicks.
    int most_wicks = 5;
    int wick_saving = 25; ///< Percent of a lantern's oil, and of a gadget's speed.
    int fitting_turns = 2;

    void describe(auto& schema) {
        schema.may("pool_percent", pool_percent, {1, 100});
        schema.may("kinds_percent", kinds_percent, {1, 100});
        schema.may("most_found_rank", most_found_rank, {0, 9});
        schema.may("two_qualities_from", two_qualities_from, {0, 99});
        schema.may("wakes_at", wakes_at, {1, 9});
        schema.may("most_wicks", most_wicks, {1, 9});
        schema.may("wick_saving", wick_saving, percentage);
        schema.may("fitting_turns", fitting_turns, {1, 20});
    }
};

struct FireTuning {
    TerrainRef flames;
    TerrainRef smoke;
    int strength = 0;
    int bare_turns = 0;
    int smoke_turns = 0;

    void describe(auto& schema) {
        schema.need("flames", flames);
        schema.need("smoke", smoke);
        schema.need("strength", strength, percentage);
        schema.need("bare_turns", bare_turns, positive);
        schema.need("smoke_turns", smoke_turns, positive);
    }
};

struct HonourTuning {
    int start = 0;
    int needed = 0;
    int atonement = 0;
    int atonement_mon = 0;
    int atonement_turns = 0;
    int price_swing = 0;
    int selling_percent = 0;
    CreatureRef vengeful_ghost;
    DialogueRef beaten;

    void describe(auto& schema) {
        schema.need("start", start);
        schema.need("needed", needed);
        schema.need("atonement", atonement, positive);
        schema.need("atonement_mon", atonement_mon, positive);
        schema.need("atonement_turns", atonement_turns, positive);
        schema.need("price_swing", price_swing, {0, 40});
        schema.need("selling_percent", selling_percent, {0, 40});
        schema.may("vengeful_ghost", vengeful_ghost);
        schema.may("beaten", beaten);
    }
};

struct TaleTuning {
    int every = 0;
    Locale last_hall;
    CreatureRef hunter; ///< These two are short for that creature's `stalks`.
    int hunter_rests = 0;
    Range wanderer_gap;
    std::map<Hours, int> wanderer_chance;

    void describe(auto& schema) {
        schema.need("every", every, {2, 100});
        schema.need("last_hall", last_hall);
        schema.may("hunter", hunter);
        schema.may("hunter_rests", hunter_rests, positive);
        schema.need("wanderer_gap", wanderer_gap, positive);
        schema.need("wanderer_chance", wanderer_chance, percentage);
        schema.check(!hunter || hunter_rests > 0, "hunter", "needs `hunter_rests`");
    }
};

struct ScoreTuning {
    int per_xp = 0;
    int per_level_found = 0;
    int victory = 0;
    int per_lantern = 0;
    int per_honour = 0;
    int per_telling = 0; ///< Percent.

    void describe(auto& schema) {
        schema.need("per_xp", per_xp, {0, 1000});
        schema.need("per_level_found", per_level_found);
        schema.need("victory", victory);
        schema.need("per_honour", per_honour, {0, 1000});
        schema.need("per_lantern", per_lantern, {0, 1000});
        schema.may("per_telling", per_telling, percentage);
    }
};

/// How a hero died, which gives the ghost its rule.
enum class Manner { blade, dark, spirit, fire, wasting, ground, magic };
constexpr auto names_of(Manner /*tag*/) {
    return names("blade", "dark", "spirit", "fire", "wasting", "ground", "magic");
}

struct GhostTuning {
    std::vector<CreatureRef> bodies; ///< One for every so many of the hero's levels.
    int levels_to_a_body = 1;
    std::map<Manner, ConditionRef> rules;
    ItemRef lantern;
    ItemRef gift; ///< From one whose lantern had no parts.
    int most = 1; ///< In one run.

    void describe(auto& schema) {
        schema.need("bodies", bodies);
        schema.need("levels_to_a_body", levels_to_a_body, positive);
        schema.need("rules", rules);
        schema.need("lantern", lantern);
        schema.need("gift", gift);
        schema.need("most", most, {1, 9});
        schema.check(!bodies.empty(), "bodies", "must not be empty");
    }
};

struct Tuning {
    StartTuning start;
    ClockTuning clock;
    CombatTuning combat;
    LightTuning light;
    SenseTuning senses;
    NoiseTuning noise;
    BodyTuning body;
    MagicTuning magic;
    FindTuning finds;
    FireTuning fire;
    HonourTuning honour;
    TaleTuning tales;
    ScoreTuning score;
    std::optional<GhostTuning> ghosts;
    Legend legend;
    /// Words to fill in for `{person}` and the like. Heroes are named from "hero".
    std::map<std::string, std::vector<std::string>> details;

    void describe(auto& schema) {
        schema.need("start", start);
        schema.need("clock", clock);
        schema.need("combat", combat);
        schema.may("light", light);
        schema.need("senses", senses);
        schema.need("noise", noise);
        schema.need("body", body);
        schema.need("magic", magic);
        schema.may("finds", finds);
        schema.need("fire", fire);
        schema.need("honour", honour);
        schema.need("tales", tales);
        schema.need("score", score);
        schema.may("ghosts", ghosts);
        schema.need("legend", legend);
        schema.need("details", details, cosmetic);
        schema.check(std::ranges::all_of(std::string_view{"#.<>"},
                                         [&](char glyph) {
                                             return legend.contains(glyph) &&
                                                    legend.at(glyph).terrain;
                                         }),
                     "legend", "must give a terrain for each of # . < and >");
        schema.check(
            details.contains("hero") &&
                std::ranges::none_of(details, [](const auto& list) { return list.second.empty(); }),
            "details", "must include \"hero\", and no list may be empty");
    }
};

} // namespace andon::content
