// The tests that dialogue, quests, barred places and reactions may make. A test of the hero's body
// or pack is, in a reaction, a test of its bearer's.
#pragma once

#include "base/fields.hpp"
#include "content/creature_traits.hpp"
#include "content/effects.hpp"

namespace andon::content {

enum class Hours { day, night };
constexpr auto names_of(Hours /*tag*/) {
    return names("day", "night");
}

inline constexpr Range any_depth{1, 99};

/// What has become of someone who matters.
enum class Downfall { killed, spared };
constexpr auto names_of(Downfall /*tag*/) {
    return names("killed", "spared");
}

/// What is counted over a run.
enum class Tally {
    kills,
    spared,
    seen,
    wounds,
    turns,
    level,
    remedies,
    lent,
    ghosts,
    woken,
    telling,
    vows_kept
};
constexpr auto names_of(Tally /*tag*/) {
    return names("kills", "spared", "seen", "wounds", "turns", "level", "remedies", "lent",
                 "ghosts", "woken", "telling", "vows_kept");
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

template <class Text>
struct Prose {
    Text value;

    void describe(auto& schema) { schema.need("value", value, cosmetic); }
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
/// The hero is on that level.
struct Here : shape::One<Locale>       { static constexpr std::string_view tag = "here"; };
/// The rest are for reactions. The bearer is the hero; is suspicious or worse; has at most this
/// percentage of its health; is under a condition; or has to do with a creature of this trait.
struct Hero : shape::Plain             { static constexpr std::string_view tag = "hero"; };
struct Roused : shape::Plain           { static constexpr std::string_view tag = "roused"; };
struct Hurt : shape::One<int>          { static constexpr std::string_view tag = "hurt"; };
struct Suffers : shape::One<ConditionRef>  { static constexpr std::string_view tag = "suffers"; };
struct Against : shape::One<CreatureTrait> { static constexpr std::string_view tag = "against"; };
/// The bearer stands in bright light; in the light of so many standing lamps; carries a flame; or
/// stands on the other's shadow.
struct Bright : shape::Plain           { static constexpr std::string_view tag = "bright"; };
struct Lamps : shape::One<int>         { static constexpr std::string_view tag = "lamps"; };
struct CarriesLight : shape::Plain     { static constexpr std::string_view tag = "carries_light"; };
struct OnShadow : shape::Plain         { static constexpr std::string_view tag = "on_shadow"; };
/// Whoever the bearer has to do with stands in bright light; casts a shadow; or is off their guard.
struct OtherBright : shape::Plain      { static constexpr std::string_view tag = "other_bright"; };
struct OtherShadowed : shape::Plain    { static constexpr std::string_view tag = "other_shadowed"; };
struct OtherUnaware : shape::Plain     { static constexpr std::string_view tag = "other_unaware"; };
/// The other is in the next cell; is asleep; is suspicious or worse; hunts the bearer; or is in
/// this state.
struct Beside : shape::Plain           { static constexpr std::string_view tag = "beside"; };
struct OtherAsleep : shape::Plain      { static constexpr std::string_view tag = "other_asleep"; };
struct OtherRoused : shape::Plain      { static constexpr std::string_view tag = "other_roused"; };
struct OtherHunts : shape::Plain       { static constexpr std::string_view tag = "other_hunts"; };
struct OtherIs : shape::One<State>     { static constexpr std::string_view tag = "other_is"; };
/// The bearer has so many foes next to it; has a wall at its back; or stands in water.
struct Beset : shape::One<int>         { static constexpr std::string_view tag = "beset"; };
struct Walled : shape::Plain           { static constexpr std::string_view tag = "walled"; };
struct Wet : shape::Plain              { static constexpr std::string_view tag = "wet"; };
/// The run's plan holds this side quest.
struct Offered : shape::One<QuestRef>  { static constexpr std::string_view tag = "offered"; };
/// The other is of this kind; is at most so many steps off; is in line of sight; or is faced.
struct OtherKind : shape::One<CreatureRef> { static constexpr std::string_view tag = "other_kind"; };
struct Within : shape::One<int>        { static constexpr std::string_view tag = "within"; };
struct InSight : shape::Plain          { static constexpr std::string_view tag = "in_sight"; };
struct Facing : shape::Plain           { static constexpr std::string_view tag = "facing"; };
/// On the bearer's cell or the next lies this item, or a lit one; is one of these terrains; or
/// stands a third creature of this trait.
struct ByItem : shape::One<ItemRef>    { static constexpr std::string_view tag = "by_item"; };
struct ByFlame : shape::Plain          { static constexpr std::string_view tag = "by_flame"; };
struct ByTerrain : shape::One<std::vector<TerrainRef>> { static constexpr std::string_view tag = "by_terrain"; };
struct ByCreature : shape::One<CreatureTrait> { static constexpr std::string_view tag = "by_creature"; };
/// The bearer has no weapon in hand; is hiding; or has its lantern open as a beam.
struct Unarmed : shape::Plain          { static constexpr std::string_view tag = "unarmed"; };
struct Hidden : shape::Plain           { static constexpr std::string_view tag = "hidden"; };
struct Beam : shape::Plain             { static constexpr std::string_view tag = "beam"; };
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

struct Count {
    static constexpr std::string_view tag = "tally";
    Tally tally = Tally::kills;
    int least = 0;
    std::optional<int> most;
    void describe(auto& schema) {
        schema.need("tally", tally);
        schema.may("least", least);
        schema.may("most", most);
    }
};

} // namespace test

using Test = std::variant<
    test::Class, test::Honour, test::Money, test::Lanterns, test::Relics, test::Has, test::Flag,
    test::When, test::Reached, test::Unseen, test::Begun, test::Done, test::Failed, test::Alone,
    test::Yielded, test::Hostile, test::Disguised, test::InLight, test::At, test::Skill,
    test::Fallen, test::Meeting, test::Here, test::Hero, test::Roused, test::Hurt, test::Suffers,
    test::Against, test::Bright, test::Lamps, test::CarriesLight, test::OnShadow, test::OtherBright,
    test::OtherShadowed, test::OtherUnaware, test::Beside, test::OtherRoused, test::OtherIs,
    test::Beset, test::Walled, test::Wet, test::OtherAsleep, test::OtherHunts, test::Offered,
    test::OtherKind, test::Within, test::InSight, test::Facing, test::ByItem, test::ByFlame,
    test::ByTerrain, test::ByCreature, test::Unarmed, test::Hidden, test::Beam, test::Count>;

/// Holds when every test under `if` does, and none under `unless`.
struct Requirement {
    std::vector<Test> all;
    std::vector<Test> none;

    bool empty() const { return all.empty() && none.empty(); }

    void describe(auto& schema) {
        schema.may("if", all);
        schema.may("unless", none);
    }
};

} // namespace andon::content
