// What a player may choose before a run, and the feats that open those choices.
#pragma once

#include "content/creatures.hpp"

namespace andon::content {

/// A change to the rules that lasts a whole run.
struct Twist {
    ConditionRef on_hero;
    ConditionRef on_living;
    ConditionRef on_spirits;
    std::string flag; ///< As if the campaign had drawn it.
    int foes = 0;     ///< Percent, added to each budget for monsters,
    int finds = 0;    ///< to each for items,
    int clock = 0;    ///< and to the time that a lantern burns.
    bool both_tales = false;

    void describe(auto& schema) {
        constexpr Bounds change{-50, 200};
        schema.may("on_hero", on_hero);
        schema.may("on_living", on_living);
        schema.may("on_spirits", on_spirits);
        schema.may("flag", flag);
        schema.may("foes", foes, change);
        schema.may("finds", finds, change);
        schema.may("clock", clock, change);
        schema.may("both_tales", both_tales);
    }
};

struct OriginDef {
    static constexpr std::string_view noun = "origin";
    static constexpr std::string_view source = "data/origins";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string name;
    std::string description;
    ClassRef role;
    std::vector<Stock> kit;
    std::optional<std::vector<SkillRef>> skills; ///< In place of the class's.
    Twist twist;
    FeatRef opened_by; ///< Without one, any finished game opens it.

    void describe(auto& schema) {
        schema.need("name", name, cosmetic);
        schema.need("description", description, cosmetic);
        schema.need("class", role);
        schema.need("kit", kit);
        schema.may("skills", skills);
        twist.describe(schema);
        schema.may("opened_by", opened_by, cosmetic);
    }
};

/// What a vow keeps the hero from doing at all.
enum class Forbidden { flame, darkness, weapons, armour, throwing, arts, medicine };
constexpr auto names_of(Forbidden /*tag*/) {
    return names("flame", "darkness", "weapons", "armour", "throwing", "arts", "medicine");
}

/// What cannot be refused, and so is paid for in lanterns.
enum class Lapse { killing, being_seen };
constexpr auto names_of(Lapse /*tag*/) {
    return names("killing", "being_seen");
}

struct VowDef {
    static constexpr std::string_view noun = "vow";
    static constexpr std::string_view source = "data/vows";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string name; ///< As after "sworn to".
    std::string description;
    EnumSet<Forbidden> forbids;
    std::optional<Lapse> lapse;
    int score = 0; ///< Percent.
    Twist twist;

    void describe(auto& schema) {
        schema.need("name", name, cosmetic);
        schema.need("description", description, cosmetic);
        schema.may("forbids", forbids);
        schema.may("lapse", lapse);
        schema.need("score", score, {0, 500});
        twist.describe(schema);
        schema.check(!forbids.empty() || lapse, "forbids", "or `lapse` must be given");
    }
};

/// A game at one telling has the rules of all those up to it.
struct TellingDef {
    static constexpr std::string_view noun = "telling";
    static constexpr std::string_view source = "data/tellings";
    static constexpr Filing filing = Filing::many_to_a_file;

    int number = 1;
    std::string rule;
    Twist twist;

    void describe(auto& schema) {
        schema.need("number", number, {1, 99});
        schema.need("rule", rule, cosmetic);
        twist.describe(schema);
    }
};

/// With neither `on` nor `at_win`, it is judged at each turn of the story.
struct FeatDef {
    static constexpr std::string_view noun = "feat";
    static constexpr std::string_view source = "data/feats";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string name;
    std::string description;
    std::optional<Trigger> on; ///< Of the hero's.
    bool at_win = false;
    Requirement requirement;

    void describe(auto& schema) {
        schema.need("name", name, cosmetic);
        schema.need("description", description, cosmetic);
        schema.may("on", on);
        schema.may("at_win", at_win);
        requirement.describe(schema);
        schema.check(!on || !at_win, "at_win", "cannot go with `on`");
        schema.check(on || at_win || !requirement.empty(), "if", "is needed, or `on` or `at_win`");
    }
};

} // namespace andon::content
