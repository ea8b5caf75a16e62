// Quests, as stages joined by branches, and the great tales that the lanterns' clock tells.
#pragma once

#include "content/script.hpp"

namespace andon::content {

enum class Verb { reach, defeat, fetch, talk };
constexpr auto names_of(Verb /*tag*/) {
    return names("reach", "defeat", "fetch", "talk");
}

enum class Result { done, failed };
constexpr auto names_of(Result /*tag*/) {
    return names("done", "failed");
}

/// One thing to do, in words for the player and in fields for travel and bots. A place or target
/// that is left out comes from the quest's cast.
struct Stage {
    std::string text;
    std::optional<Verb> verb;
    std::optional<Locale> where;
    CreatureRef target;
    ItemRef item;
    Acts then;                ///< On coming to this stage.
    std::vector<Branch> ways; ///< The first that holds is taken, before the verb is looked at.
    std::string next;         ///< When the verb is met. Talk is met by a choice that advances.
    int turns = 0;
    std::string late; ///< Where it goes when those turns have passed.
    std::optional<Result> ends;

    void describe(auto& schema) {
        schema.need("text", text, cosmetic);
        schema.may("verb", verb);
        schema.may("where", where);
        schema.may("target", target);
        schema.may("item", item);
        schema.may("then", then);
        schema.may("ways", ways);
        schema.may("next", next);
        schema.may("turns", turns);
        schema.may("late", late);
        schema.may("ends", ends);
        schema.check(!ends || !verb, "ends", "leaves nothing to do, so it takes no verb");
        schema.check((turns > 0) == !late.empty(), "turns", "and `late` go together");
        schema.check(static_cast<bool>(item) == (verb == Verb::fetch), "item",
                     "goes with the verb \"fetch\", and only with that");
    }
};

struct QuestDef {
    static constexpr std::string_view noun = "quest";
    static constexpr std::string_view source = "data/quests";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string title;
    bool side = false;
    int order = 0; ///< Of the open quests, the lowest stands first in the log.
    /// The cast: one of each is drawn from the seed. The twist is set as a flag.
    std::vector<Locale> places;
    std::vector<CreatureRef> targets;
    std::vector<std::string> names;
    std::vector<std::string> twists;
    std::string first;
    std::map<std::string, Stage> stages;
    std::vector<Branch> ways; ///< Looked at in every stage, after the stage's own.

    void describe(auto& schema) {
        schema.need("title", title, cosmetic);
        schema.may("side", side);
        schema.may("order", order);
        schema.may("places", places);
        schema.may("targets", targets);
        schema.may("names", names, any_words);
        schema.may("twists", twists);
        schema.need("first", first);
        schema.need("stages", stages);
        schema.may("ways", ways);
    }
};

struct TaleDef {
    static constexpr std::string_view noun = "tale";
    static constexpr std::string_view source = "data/tales";
    static constexpr Filing filing = Filing::many_to_a_file;

    std::string title;
    std::string omen; ///< Told one lantern beforehand.
    std::vector<std::string> story;
    std::string rule; ///< What it changes, in plain words.
    std::string rest; ///< Told when it is laid to rest.
    /// The rule holds throughout the place; on the province, only at night. The haunter is there.
    Locale where;
    ConditionRef on_hero;
    ConditionRef on_living;
    ConditionRef on_spirits;
    std::map<TerrainRef, TerrainRef> turns; ///< What becomes what.
    std::vector<Band> wanderers;
    Reactions reactions; ///< Of everyone where the rule holds.
    CreatureRef haunter;
    std::string name;
    ItemRef offering; ///< Lays it to rest without a fight.

    void describe(auto& schema) {
        schema.need("title", title, cosmetic);
        schema.need("omen", omen, cosmetic);
        schema.need("story", story, cosmetic);
        schema.need("rule", rule, cosmetic);
        schema.need("rest", rest, cosmetic);
        schema.need("where", where);
        schema.may("on_hero", on_hero);
        schema.may("on_living", on_living);
        schema.may("on_spirits", on_spirits);
        schema.may("turns", turns);
        schema.may("wanderers", wanderers);
        schema.may("reactions", reactions);
        schema.need("haunter", haunter);
        schema.need("name", name, cosmetic);
        schema.may("offering", offering);
        schema.check(on_hero || on_living || on_spirits || !turns.empty() || !wanderers.empty() ||
                         !reactions.empty(),
                     "rule",
                     "changes nothing: give a condition, `turns`, `wanderers` or `reactions`");
    }
};

} // namespace andon::content
