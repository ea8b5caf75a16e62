// The small tests and acts in which dialogue, quests and barred places are written.
#pragma once

#include "base/fields.hpp"
#include "content/cards.hpp"

namespace andon::content {

/// What has become of someone who matters.
enum class Downfall { killed, spared };
constexpr auto names_of(Downfall /*tag*/) {
    return names("killed", "spared");
}

/// A level, and on the province a site in it.
struct Locale {
    PlaceRef place;
    int depth = 1;
    VaultRef site;

    bool operator==(const Locale&) const = default;
    void describe(auto& schema) {
        schema.need("place", place);
        schema.may("depth", depth, {1, any_depth.most});
        schema.may("site", site);
    }
    void serialize(auto& archive, unsigned /*version*/) { fields(archive, place, depth, site); }
};

/// Shapes that several tests and acts share. Each alternative gives its own tag.
namespace shape {

using effect::Plain;

template <class Value>
struct One {
    Value value{};
    void describe(auto& schema) { schema.need("value", value, {-100'000, 100'000}); }
};

struct Items {
    ItemRef item;
    int count = 1;
    void describe(auto& schema) {
        schema.need("item", item);
        schema.may("count", count, {1, 999});
    }
};

} // namespace shape

namespace test {

// clang-format off
struct Class : shape::One<std::vector<ClassRef>> { static constexpr std::string_view tag = "class"; };
/// These four hold at the given figure and above.
struct Honour : shape::One<int>        { static constexpr std::string_view tag = "honour"; };
struct Money : shape::One<int>         { static constexpr std::string_view tag = "money"; };
struct Lanterns : shape::One<int>      { static constexpr std::string_view tag = "lanterns"; };
struct Relics : shape::One<int>        { static constexpr std::string_view tag = "relics"; };
struct Has : shape::Items              { static constexpr std::string_view tag = "has"; };
struct Flag : shape::One<std::string>  { static constexpr std::string_view tag = "flag"; };
struct When : shape::One<Hours>        { static constexpr std::string_view tag = "hours"; };
struct Reached : shape::One<Locale>    { static constexpr std::string_view tag = "reached"; };
/// Nobody on that level has ever seen the hero.
struct Unseen : shape::One<Locale>     { static constexpr std::string_view tag = "unseen"; };
struct Begun : shape::One<QuestRef>    { static constexpr std::string_view tag = "begun"; };
struct Done : shape::One<QuestRef>     { static constexpr std::string_view tag = "done"; };
struct Failed : shape::One<QuestRef>   { static constexpr std::string_view tag = "failed"; };
/// No friend of the speaker's is awake and in line of sight.
struct Alone : shape::Plain            { static constexpr std::string_view tag = "alone"; };
struct Yielded : shape::Plain          { static constexpr std::string_view tag = "yielded"; };
struct Hostile : shape::Plain          { static constexpr std::string_view tag = "hostile"; };
struct Disguised : shape::Plain        { static constexpr std::string_view tag = "disguised"; };
/// The hero does not stand in darkness.
struct InLight : shape::Plain          { static constexpr std::string_view tag = "in_light"; };
// clang-format on

struct At {
    static constexpr std::string_view tag = "quest";
    QuestRef quest;
    std::string stage;
    void describe(auto& schema) {
        schema.need("quest", quest);
        schema.need("at", stage);
    }
};

struct Skill {
    static constexpr std::string_view tag = "skill";
    SkillRef skill;
    int rank = 1;
    void describe(auto& schema) {
        schema.need("skill", skill);
        schema.may("rank", rank, {1, 3});
    }
};

/// Of a unique creature, or without one, of the quest's own target.
struct Fallen {
    static constexpr std::string_view tag = "fallen";
    std::optional<Downfall> how;
    CreatureRef who;
    void describe(auto& schema) {
        schema.may("how", how);
        schema.may("who", who);
    }
};

/// Two creatures on the hero's level stand together, and neither has given up.
struct Meeting {
    static constexpr std::string_view tag = "meeting";
    CreatureRef first;
    CreatureRef second;
    void describe(auto& schema) {
        schema.need("first", first);
        schema.need("with", second);
    }
};

} // namespace test

using Test =
    std::variant<test::Class, test::Honour, test::Money, test::Lanterns, test::Relics, test::Has,
                 test::Flag, test::When, test::Reached, test::Unseen, test::Begun, test::Done,
                 test::Failed, test::Alone, test::Yielded, test::Hostile, test::Disguised,
                 test::InLight, test::At, test::Skill, test::Fallen, test::Meeting>;

/// Holds when every test under `if` does, and none under `unless`.
struct Requirement {
    std::vector<Test> all;
    std::vector<Test> none;

    void describe(auto& schema) {
        schema.may("if", all);
        schema.may("unless", none);
    }
};

enum class Penance { money, time };
constexpr auto names_of(Penance /*tag*/) {
    return names("money", "time");
}

namespace act {

// clang-format off
/// These two are from the speaker's side: the hero is given, or has taken away.
struct Give : shape::Items                { static constexpr std::string_view tag = "give"; };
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
struct Tell : shape::One<std::string>     { static constexpr std::string_view tag = "tell"; };
/// Pages of narration, under the quest's title.
struct Narrate : shape::One<std::vector<std::string>> { static constexpr std::string_view tag = "story"; };
/// Opens a dialogue that has no speaker.
struct Converse : shape::One<DialogueRef> { static constexpr std::string_view tag = "converse"; };
/// Ends the game in victory, with this epitaph.
struct Win : shape::One<std::string>      { static constexpr std::string_view tag = "win"; };
/// The rest act on the speaker, who takes offence, is spared, is spared and hands over all it
/// carries, or is spared and leaves the level.
struct Offend : shape::Plain              { static constexpr std::string_view tag = "offend"; };
struct Spare : shape::Plain               { static constexpr std::string_view tag = "spare"; };
struct Rob : shape::Plain                 { static constexpr std::string_view tag = "rob"; };
struct Depart : shape::Plain              { static constexpr std::string_view tag = "depart"; };
/// The speaker tells something true of this world.
struct Rumour : shape::Plain              { static constexpr std::string_view tag = "rumour"; };
// clang-format on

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
                 act::Rob, act::Depart, act::Rumour, act::Advance, act::Place>;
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
