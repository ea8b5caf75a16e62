// Quests, as stages joined by branches.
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

} // namespace andon::content
