// The small acts in which dialogue and quests are written.
#pragma once

#include "content/cards.hpp"

namespace andon::content {

enum class Penance { money, time };
constexpr auto names_of(Penance /*tag*/) {
    return names("money", "time");
}

namespace act {

// clang-format off
/// From the speaker's side: the hero has it taken away.
struct Take : shape::Items                { static constexpr std::string_view tag = "take"; };
/// These two are the hero's purse: money out, and money in.
struct Pay : shape::One<int>              { static constexpr std::string_view tag = "pay"; };
struct Earn : shape::One<int>             { static constexpr std::string_view tag = "earn"; };
struct Experience : shape::One<int>       { static constexpr std::string_view tag = "xp"; };
/// One more rank.
struct Teach : shape::One<SkillRef>       { static constexpr std::string_view tag = "teach"; };
struct Start : shape::One<QuestRef>       { static constexpr std::string_view tag = "start"; };
struct Flag : shape::One<std::string>     { static constexpr std::string_view tag = "flag"; };
struct Deed : shape::One<DeedRef>         { static constexpr std::string_view tag = "deed"; };
struct Trade : shape::One<ShopRef>        { static constexpr std::string_view tag = "trade"; };
/// Until the next dawn, for "day", or the next dusk.
struct Sleep : shape::One<Hours>          { static constexpr std::string_view tag = "sleep"; };
struct Atone : shape::One<Penance>        { static constexpr std::string_view tag = "atone"; };
/// That faction leaves the hero alone until one of them is wronged.
struct Truce : shape::One<FactionRef>     { static constexpr std::string_view tag = "truce"; };
struct Apply : shape::One<Effects>        { static constexpr std::string_view tag = "apply"; };
struct Tell : shape::Prose<std::string>   { static constexpr std::string_view tag = "tell"; };
/// Pages of narration, under the quest's title.
struct Narrate : shape::Prose<std::vector<std::string>> { static constexpr std::string_view tag = "story"; };
/// Opens a dialogue that has no speaker.
struct Converse : shape::One<DialogueRef> { static constexpr std::string_view tag = "converse"; };
/// Ends the game in victory, with this epitaph.
struct Win : shape::Prose<std::string>    { static constexpr std::string_view tag = "win"; };
/// The rest act on the speaker, who takes offence, is spared, is spared and hands over all it
/// carries, or is spared and leaves the level.
struct Offend : shape::Plain              { static constexpr std::string_view tag = "offend"; };
struct Spare : shape::Plain               { static constexpr std::string_view tag = "spare"; };
struct Rob : shape::Plain                 { static constexpr std::string_view tag = "rob"; };
struct Depart : shape::Plain              { static constexpr std::string_view tag = "depart"; };
/// The speaker tells something true of this world.
struct Rumour : shape::Plain              { static constexpr std::string_view tag = "rumour"; };
/// Three prices: so many of the hundred lanterns; a condition for good; what is worn there.
struct Snuff : shape::One<int>            { static constexpr std::string_view tag = "snuff"; };
struct Curse : shape::One<ConditionRef>   { static constexpr std::string_view tag = "curse"; };
struct GiveUp : shape::One<Slot>          { static constexpr std::string_view tag = "give_up"; };
/// Lights so many of them again.
struct Relight : shape::One<int>          { static constexpr std::string_view tag = "relight"; };
/// Has the first or the second of the two tales on offer told.
struct Choose : shape::One<int>           { static constexpr std::string_view tag = "choose_tale"; };
// clang-format on

struct Give : shape::Items {
    static constexpr std::string_view tag = "give";
    Make make;
    void describe(auto& schema) {
        shape::Items::describe(schema);
        make.describe(schema);
    }
};

struct Advance {
    static constexpr std::string_view tag = "advance";
    QuestRef quest;
    std::string stage;
    void describe(auto& schema) {
        schema.need("quest", quest);
        schema.need("to", stage);
    }
};

/// Someone or something will be found far into a level. What is left out comes from the quest's
/// cast, so a bare "place" puts its target in its place.
struct Place {
    static constexpr std::string_view tag = "place";
    std::optional<Locale> where;
    CreatureRef monster;
    std::vector<Band> escort;
    ItemRef item; ///< Carried by the monster, if one is named; else it lies alone.
    void describe(auto& schema) {
        schema.may("where", where);
        schema.may("monster", monster);
        schema.may("escort", escort);
        schema.may("item", item);
    }
};

} // namespace act

using Act =
    std::variant<act::Give, act::Take, act::Pay, act::Earn, act::Experience, act::Teach, act::Start,
                 act::Flag, act::Deed, act::Trade, act::Sleep, act::Atone, act::Truce, act::Apply,
                 act::Tell, act::Narrate, act::Converse, act::Win, act::Offend, act::Spare,
                 act::Rob, act::Depart, act::Rumour, act::Advance, act::Place, act::Snuff,
                 act::Curse, act::GiveUp, act::Choose, act::Relight>;
using Acts = std::vector<Act>;

/// A way on, to a node of a dialogue or a stage of a quest.
struct Branch {
    std::string to;
    Requirement requirement;
    Acts then;

    void describe(auto& schema) {
        schema.need("to", to);
        requirement.describe(schema);
        schema.may("then", then);
    }
};

} // namespace andon::content
