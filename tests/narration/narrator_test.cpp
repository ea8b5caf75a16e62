#include "narration/narrator.hpp"

#include "narration/durations.hpp"
#include "narration/figures.hpp"
#include "narration/grammar.hpp"
#include "support/catch.hpp"
#include "support/surroundings.hpp"

namespace andon::test {
namespace {

using content::CreatureDef;
using view::Means;
using view::Tone;

template <class Kind>
std::vector<Kind> notices_of(const view::Fact& event) {
    std::vector<view::Notice> notices;
    narration::narrate(*test_content(), event, notices);
    std::vector<Kind> found;
    for (const view::Notice& notice : notices) {
        if (const auto* wanted = std::get_if<Kind>(&notice)) {
            found.push_back(*wanted);
        }
    }
    return found;
}

std::string words(const view::Fact& event) {
    std::string text;
    for (const view::Message& message : notices_of<view::Message>(event)) {
        text += (text.empty() ? "" : " ") + message.text;
    }
    return text;
}

Tone tone(const view::Fact& event) {
    return notices_of<view::Message>(event).at(0).tone;
}

TEST_CASE("a sentence agrees with its subject", "[narration]") {
    const auto sentence = [](const view::Who& who, std::string_view predicate) {
        return narration::sentence(*test_content(), who, predicate);
    };
    CHECK(sentence(the_hero(), "lose {} light.") == "You lose your light.");
    CHECK(sentence(seen("test_guard"), "lose {} light.") == "The guard loses their light.");
    CHECK(sentence(seen("test_dog"), "lose {} light.") == "The dog loses its light.");
    CHECK(sentence(seen("test_guard", "Gonbei"), "are lit.") == "Gonbei is lit.");
    CHECK(sentence(seen("test_guard"), "have yielded.") == "The guard has yielded.");
    CHECK(sentence({}, "miss.") == "Something misses.");
    CHECK(sentence({}, "bolt, noisily.") == "Something bolts, noisily.");
}

TEST_CASE("blows are told from the hero's side", "[narration]") {
    const view::Who guard = seen("test_guard");
    const fact::Attacked ambush{the_hero(), guard, "cut", {}, true, 9, true};
    CHECK(words(ambush) == "You cut the guard unawares for 9.");
    CHECK(tone(ambush) == Tone::plain);
    const fact::Attacked blow{guard, the_hero(), "slash", {}, true, 2};
    CHECK(words(blow) == "The guard slashes you for 2.");
    CHECK(tone(blow) == Tone::harm);
    CHECK(words(fact::Attacked{{}, the_hero(), "hit"}) == "Something misses you.");
    CHECK(words(fact::Attacked{{}, the_hero(), "", some("test_dart"), true, 2}) ==
          "The dart hits you for 2.");
}

TEST_CASE("a hurt names its cause, as far as the hero knows it", "[narration]") {
    const auto hurt = [](const view::Cause& cause) {
        return words(fact::Wounded{the_hero(), 9, cause, content::Element::plain});
    };
    const view::Who guard = seen("test_guard");
    const auto dart = keyed<content::ItemDef>("test_dart");
    CHECK(hurt({{}, Means::fire}) == "You take 9 damage from the flames.");
    CHECK(hurt({guard, Means::nature}) == "You take 9 damage from the guard.");
    CHECK(hurt({{}, Means::nature}) == "You take 9 damage from something.");
    CHECK(hurt({guard, Means::item, dart}) == "You take 9 damage from the guard's dart.");
    CHECK(hurt({{}, Means::item, dart}) == "You take 9 damage from the dart.");
    CHECK(hurt({the_hero(), Means::item, dart}) == "You take 9 damage from your dart.");
    const auto poisoned = keyed<content::ConditionDef>("poisoned");
    CHECK(hurt({guard, Means::condition, poisoned}) == "You take 9 damage from being poisoned.");
    CHECK(words(fact::ConditionGained{the_hero(), poisoned, false, {{}, Means::item, dart}}) ==
          "You are poisoned because of the dart.");
    CHECK(words(fact::ConditionGained{the_hero(), poisoned, false, {{}, Means::nature}}) ==
          "You are poisoned.");
    CHECK(hurt({guard, Means::condition, keyed<content::ConditionDef>("bleeding")}) ==
          "You take 9 damage from bleeding.");
    // It is its bearer who is under the bell, and whoever is beside it who is burnt.
    CHECK(hurt({guard, Means::condition, keyed<content::ConditionDef>("wild_belled")}) ==
          "You take 9 damage.");
    CHECK(words(fact::Displaced{the_hero(), fact::Force::pushed, guard}) ==
          "You are thrown back by the guard.");
}

TEST_CASE("wounds, conditions and deaths are told", "[narration]") {
    const view::Who guard = seen("test_guard");
    CHECK(words(fact::Wounded{guard, 3, {}, content::Element::fire}) ==
          "The guard takes 3 fire damage.");
    // The blow has been told already.
    CHECK(words(fact::Wounded{guard, 3}).empty());
    CHECK(tone(fact::Wounded{the_hero(), 3, {}, {}, true, true}) == Tone::danger);
    CHECK(words(fact::Healed{the_hero(), 7}) == "You regain 7 health.");
    CHECK(words(fact::Healed{the_hero(), 1}).empty());
    const auto stunned = keyed<content::ConditionDef>("test_stunned");
    CHECK(words(fact::ConditionGained{the_hero(), stunned}) == "You are stunned.");
    CHECK(words(fact::ConditionLost{guard, stunned}) == "The guard is no longer stunned.");
    CHECK(words(fact::Died{guard}) == "The guard falls.");
    CHECK(words(fact::Died{.who = guard, .fades = true}) == "The guard fades away.");
    CHECK(words(fact::Died{the_hero()}) == "You die.");
}

TEST_CASE("a reaction is told of whatever has it", "[narration]") {
    const auto spike = keyed<content::ItemDef>("test_gadget");
    CHECK(words(fact::Reacted{the_hero(), spike, "springs out"}) == "Your spike springs out.");
    CHECK(words(fact::Reacted{seen("test_guard"), spike, "springs out"}) ==
          "The guard's spike springs out.");
    CHECK(words(fact::Reacted{seen("test_mould"), {}, "shrivels"}) == "The mould shrivels.");
    CHECK(words(fact::Reacted{the_hero(), keyed<content::TerrainDef>("test_spring"), "bubbles"}) ==
          "The healing spring bubbles.");
}

TEST_CASE("speech is told by who is seen, or else by where it comes from", "[narration]") {
    CHECK(words(fact::Spoke{seen("test_guard"), Cue::suspects, "Hm?"}) ==
          "The guard says, \"Hm?\"");
    CHECK(words(fact::Spoke{{}, Cue::spots, "There!", Direction::east}) ==
          "A shout to the east: \"There!\"");
    CHECK(words(fact::Heard{fact::Din::fighting, Direction::north}) ==
          "You hear fighting to the north.");
    CHECK(words(fact::TrueShapeSeen{seen("test_fox"), keyed<CreatureDef>("test_watcher"), true}) ==
          "Up close, the watcher is a fox!");
    CHECK_THAT(words(fact::AlarmRaised{}), says("The alarm is up."));
}

TEST_CASE("things are named with their number and their make", "[narration]") {
    CHECK(words(fact::ItemTaken{the_hero(), some("test_dart", 3), 'b'}) ==
          "You pick up 3 darts (b).");
    CHECK(words(fact::ItemTaken{the_hero(), some("test_vase"), 0, 10}) ==
          "You pick up a vase, worth 10 mon.");
    view::Thing blade = some("test_blade");
    blade.qualities = {{keyed<content::QualityDef>("test_keen")}};
    blade.rank = 2;
    blade.name = "Crow";
    CHECK(words(fact::ItemUsed{the_hero(), blade, fact::Handling::wield}) ==
          "You wield the +2 keen blade called Crow.");
    CHECK(words(fact::ItemExpired{some("test_torch"), {}, the_hero()}) == "Your torch burns out.");
    CHECK(words(fact::ItemExpired{some("test_bomb")}) == "The bomb goes off!");
    CHECK(words(fact::Identified{some("test_red").kind, some("test_syrup").kind}) ==
          "The red pill is a syrup.");
    CHECK(words(fact::BellRang{4}) == "Something under the ground answers, 4 cells away.");
}

TEST_CASE("a burglary is rated by what was taken and how often the hero was seen", "[narration]") {
    CHECK(words(fact::LevelRated{4, 3, 0}) ==
          "You leave as a ghost: 3 of 4 treasures taken, seen 0 times.");
    CHECK(words(fact::LevelRated{1, 1, 1}) ==
          "You leave as a burglar: 1 of 1 treasures taken, seen 1 time.");
    CHECK_THAT(words(fact::LevelRated{4, 2, 0}), says("a shadow"));
    CHECK_THAT(words(fact::LevelRated{4, 2, 3}), says("a prowler"));
    CHECK_THAT(words(fact::LevelRated{4, 4, 4}), says("a brigand"));
    CHECK_THAT(words(fact::LevelRated{4, 0, 4}), says("a nuisance"));
}

TEST_CASE("the story gives messages, milestones and passages", "[narration]") {
    CHECK(words(fact::HonourChanged{-3, fact::HonourReason::deed,
                                    keyed<content::DeedDef>("test_foul_blow")}) ==
          "A foul blow: -3 honour.");
    const fact::StageReached done{keyed<content::QuestDef>("test_errand"), "Fetched", false,
                                  content::Result::done};
    CHECK(words(done) == "Errand, done: Fetched.");
    CHECK(notices_of<view::Milestone>(done).at(0).text == "finished Errand");
    const auto tale = keyed<content::TaleDef>("test_thistles");
    CHECK(notices_of<view::Passage>(fact::TaleWalks{tale, false}).at(0).title == "The Thistles");
    CHECK(notices_of<view::Passage>(fact::TaleWalks{tale, true}).empty());
}

TEST_CASE("an epitaph names the killer, or else the means", "[narration]") {
    const auto killed_by = [](std::string_view key, bool in_dark) {
        return narration::epitaph(*test_content(),
                                  {.killer = keyed<CreatureDef>(key), .killer_in_dark = in_dark});
    };
    CHECK(killed_by("test_guard", false) == "killed by a guard");
    CHECK(killed_by("test_guard", true) == "killed by a guard in the dark");
    CHECK(killed_by("test_spirit", true) == "killed by a spirit left unlit");

    const auto died_of = [](Means means, view::Source source) {
        return narration::epitaph(*test_content(), {.means = means, .source = source});
    };
    CHECK(died_of(Means::fuse, some("test_bomb").kind) == "blown up by a bomb");
    CHECK(died_of(Means::condition, keyed<content::ConditionDef>("test_fevered")) ==
          "died fevered");
    CHECK(died_of(Means::spell, keyed<content::SpellDef>("test_ball")) ==
          "killed by their own ball");
    CHECK(died_of(Means::death, keyed<CreatureDef>("test_puffball")) ==
          "killed by the end of a puffball");
    CHECK(died_of(Means::fire, {}) == "burnt to death");
    CHECK(died_of(Means::none, {}) == "died of wounds");

    CHECK(narration::epitaph(*test_content(), {view::Fate::quit}) == "gave up");
    CHECK(narration::epitaph(*test_content(), {view::Fate::won, "lit them"}) == "lit them");
}

TEST_CASE("a game's words reach its messages and its ending", "[narration]") {
    Scene scene{"#@g#", {.legend = creature('g', "test_guard")}};
    scene.edit('@', [](world::Actor& hero) { hero.hp = hero.max_hp = 1; });
    REQUIRE(scene.wait_until([&] { return scene.knowledge().ending.has_value(); }, 30));
    CHECK_THAT(scene.told(), says("The guard shouts, \"I spot.\"\n") && says("You die.\n"));
    CHECK(scene.game().recent_messages().back().text == "You die.");
    CHECK(scene.knowledge().ending.value().cause == "killed by a guard");
}

TEST_CASE("hours are those of the campaign's own clock", "[narration]") {
    view::Knowledge known{game_content().get()};
    CHECK(narration::span_of_time(known, 240) == "4 hours");
    known.terms.campaign = game_content()->tuning.start.short_campaign;
    CHECK(narration::span_of_time(known, 240) == "240 turns");
    CHECK(narration::span_of_time(known, 960) == "2 hours");
}

} // namespace
} // namespace andon::test
