#include "narration/refusals.hpp"

#include "narration/figures.hpp"
#include "support/catch.hpp"

#include <set>

namespace andon::test {
namespace {

std::string words(const view::Refusal& refusal) {
    return narration::words_for(*test_content(), refusal);
}

std::string asks(const view::Question& question) {
    return narration::words_for(*test_content(), question);
}

TEST_CASE("every refusal has words of its own, with no gap left in them", "[narration]") {
    const std::set<Code> detailed{Code::blocked,      Code::push_straight,  Code::behind_boulder,
                                  Code::watched,      Code::needs_launcher, Code::lacks_ki,
                                  Code::needs_weapon, Code::needs_skill,    Code::needs_level,
                                  Code::barred,       Code::asleep,         Code::nothing_to_say,
                                  Code::lacks_item,   Code::wants_offering, Code::no_such_key};
    std::set<std::string> said;
    for (int number = 0; number <= static_cast<int>(Code::no_such_level); ++number) {
        const auto code = static_cast<Code>(number);
        const std::string text = words({code, std::string{"Detail"}});
        CAPTURE(number, text);
        CHECK_FALSE(text.empty());
        CHECK(text.find_first_of("{}") == std::string::npos);
        CHECK((text.find("Detail") != std::string::npos) == detailed.contains(code));
        CHECK(said.insert(text).second);
    }
}

TEST_CASE("a refusal names what it is about", "[narration]") {
    CHECK(words({Code::lacks_ki, 4}) == "It takes 4 ki. Rest brings it back.");
    CHECK(words({Code::needs_weapon, std::string{"axe"}}) == "You need an axe in hand.");
    CHECK(words({Code::asleep, seen("test_guard")}) == "The guard is asleep.");
    CHECK(words({Code::lacks_item, some("test_dart", 2)}) == "You lack 2 darts.");
    CHECK(words({Code::blocked, keyed<content::TerrainDef>("test_lamp")}) ==
          "The way is blocked by the lamp.");
    CHECK(words({Code::needs_skill, keyed<content::SkillDef>("test_wizardry")}) ==
          "A rank in wizardry comes first.");
}

TEST_CASE("a question says what is at stake", "[narration]") {
    namespace question = view::question;
    const std::vector foul{keyed<content::DeedDef>("test_foul_blow")};
    CHECK(asks(question::Hazard{keyed<content::TerrainDef>("test_grass")}) ==
          "Really step on the dry grass?");
    CHECK(asks(question::Spare{seen("test_guard")}) ==
          "The guard has yielded. Accept, and spare them?");
    CHECK(asks(question::Dishonour{foul}) == "It would cost 3 honour (A foul blow). Go on?");
    CHECK(asks(question::Attack{.catches_hero = true}) ==
          "You would be caught in it. Really attack?");
    CHECK(asks(question::Attack{.bystander = seen("test_elder"), .deeds_if_it_kills = foul}) ==
          "The elder means you no harm. The blow may kill. It would cost 3 honour (A foul blow). "
          "Really attack?");
}

TEST_CASE("an answer's terms and its obstacle are put into words", "[narration]") {
    Scene scene{"@m", {creature('m', "test_merchant")}};
    scene.walk("l");
    const view::AnswerOption alms = scene.knowledge().conversation.value().answers.at(1);
    CHECK(alms.terms == "10 mon, +2 honour");
    CHECK(alms.obstacle == "You lack the mon.");
}

} // namespace
} // namespace andon::test
