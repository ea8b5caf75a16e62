#include "rules/gear/trial.hpp"

#include "base/text.hpp"
#include "rules/core/context.hpp"
#include "support/catch.hpp"

#include <fmt/core.h>

#include <cctype>

namespace andon::test {
namespace {

constexpr std::uint64_t seeds = 6;

/// A drawing says what `m` is by a prefix, as in "b:@.m".
std::string legend_for(char kind_of_m) {
    const std::map<char, std::string_view> kinds{{'b', "test_brute"},   {'s', "test_shade"},
                                                 {'g', "test_watcher"}, {'d', "test_dog"},
                                                 {'a', "test_slinger"}, {'t', "test_torchbearer"},
                                                 {'p', "test_mimic"},   {'z', "test_dummy"}};
    const auto facing = std::isupper(static_cast<unsigned char>(kind_of_m)) != 0 ? Direction::east
                                                                                 : Direction::west;
    const std::string_view key =
        kinds.at(static_cast<char>(std::tolower(static_cast<unsigned char>(kind_of_m))));
    return creature('m', key, facing) + creature('B', "test_brute") + creature('S', "test_shade") +
           creature('1', "test_straw_man") + creature('2', "test_faint_ghost") +
           ground('w', "shallows") + ground('f', "fire") + ground('o', "dark_andon") +
           ground('P', "paper_screen") + "\"W\" = { terrain = \"shallows\", hero = true }\n";
}

Scene stage_trial(const Trial& trial, const Outfit& outfit, std::uint64_t seed) {
    std::string_view rows = trial.drawing;
    const char kind_of_m = rows.size() > 1 && rows[1] == ':' ? rows[0] : 'b';
    rows.remove_prefix(rows.size() > 1 && rows[1] == ':' ? 2 : 0);
    Scene scene{replaced(std::string{rows}, "|", "\n"),
                {.legend = legend_for(kind_of_m), .dark = true, .seed = seed}};
    scene.edit([](rules::RuleContext& context) {
        world::Actor& hero = *context.hero();
        hero.pack.clear();
        hero.facing = Direction::east;
        hero.discipline = 20;
        hero.ki = 10;
        ++hero.skills[keyed<content::SkillDef>("yin_and_yang")];
    });
    if (outfit.kind != "lantern") {
        scene.give("lantern");
    }
    if (!outfit.kind.empty()) {
        scene.give(outfit.kind, 1, outfit.make);
    }
    scene.edit([](rules::RuleContext& context) {
        for (world::Item& item : context.hero()->pack) {
            item.worn = context.content[item.kind].slot.has_value();
            item.fuel = Ticks{item.fuel.count / 2};
        }
    });
    scene.give("test_dart", 5);
    scene.give("test_salve", 2);
    return scene;
}

void set_health(Scene& scene, int health) {
    scene.edit([&](rules::RuleContext& context) { context.hero()->hp = health; });
}

std::optional<view::Action> action_for(Scene& scene, char key) {
    constexpr std::string_view steps = "kulnjbhy";
    const Pos here = scene.hero().pos;
    switch (key) {
    case '.':
        return action::Wait{};
    case 's':
        return action::Shutter{};
    case 'E':
        return action::AimBeam{{Direction::east}};
    case 'O':
        return action::Widen{};
    case 'F':
        return action::Strike{{scene.actor('m').pos}};
    case 'L':
        return action::Leap{{Direction::east}};
    case 'R':
        return action::Leap{{Direction::west}};
    case 'T':
        return action::Throw{scene.letter_of("test_dart"), here + Direction::west};
    case 'D':
        return action::Drop{{scene.letter_of("lantern")}};
    case 'U':
        return action::Use{{scene.letter_of("test_salve")}};
    case 'C':
        return action::Cast{keyed<content::SpellDef>("ghost_light"), here + Direction::east};
    case 'G':
        return action::Use{{scene.give("third_arm")}};

    case 'A':
        return action::Use{
            {scene.give("test_sword", 1, {.qualities = {keyed<content::QualityDef>("silvered")}})}};
    case 'X':
        scene.give("water_gourd");
        return action::Throw{scene.letter_of("water_gourd"), here + Direction::west};
    case 'H':
        set_health(scene, 150);
        return std::nullopt;
    default:
        return action::Step{{static_cast<Direction>(steps.find(key))}};
    }
}

int damage_to(const Scene& scene, bool hero) {
    int total = 0;
    for (const fact::Wounded& wound : scene.facts<fact::Wounded>()) {
        total += wound.who.is_hero == hero ? wound.damage : 0;
    }
    return total;
}

int afflictions_of(const Scene& scene, const world::Actor& actor) {
    int total = 0;
    for (const world::Condition& condition : actor.conditions) {
        total += (*test_content())[condition.kind].harmful
                     ? 1 + (condition.ends - scene.world().now).whole_turns()
                     : 0;
    }
    return total;
}

int read(const Scene& scene, Measure measure, int refusals) {
    const view::Knowledge& known = scene.knowledge();
    rules::LightField light{*test_content(), scene.level()};
    const rules::ReadContext context{*test_content(), scene.world(), light};
    const auto light_at = [&](Pos pos) { return static_cast<int>(context.brightness(pos)); };
    switch (measure) {
    case Measure::dealt:
        return damage_to(scene, false);
    case Measure::taken:
        return damage_to(scene, true);
    case Measure::swings:
        return scene.count<fact::Attacked>(
            [](const fact::Attacked& each) { return each.who.is_hero; });
    case Measure::attacks:
        return scene.count<fact::Attacked>(
            [](const fact::Attacked& each) { return each.target.is_hero; });
    case Measure::alertness:
        return static_cast<int>(scene.awareness('m'));
    case Measure::distance:
        return steps_between(scene.hero().pos, scene.actor('m').pos);
    case Measure::light_at_x:
        return light_at(scene.at('x'));
    case Measure::light_at_m:
        return light_at(scene.actor('m').pos);
    case Measure::light_on_hero:
        return light_at(scene.hero().pos);
    case Measure::sees_x:
        return known.sees(scene.at('x')) ? 1 : 0;
    case Measure::oil:
        return known.lantern()->turns_left;
    case Measure::ki:
        return known.hero.ki;
    case Measure::accuracy:
        return known.hero.stats.accuracy;
    case Measure::health:
        return known.hero.hp;
    case Measure::time:
        return static_cast<int>(scene.world().now.count);
    case Measure::traces:
        return static_cast<int>(known.traces.size() + known.creatures.size());
    case Measure::refusals:
        return refusals;
    case Measure::summons:
        return scene.count<fact::Summoned>();
    case Measure::sulks:
        return scene.count<fact::MoodChanged>();
    case Measure::afflictions:
        return afflictions_of(scene, scene.actor('m'));
    }
    return 0;
}

} // namespace

int outcome_of(const Trial& trial, const Outfit& outfit) {
    int total = 0;
    for (std::uint64_t seed = 1; seed <= seeds; ++seed) {
        Scene scene = stage_trial(trial, outfit, seed);
        int refusals = 0;
        for (const char key : trial.script) {
            if (const auto next = action_for(scene, key)) {
                refusals +=
                    std::holds_alternative<view::Refused>(scene.submit(*next, true)) ? 1 : 0;
            }
        }
        total += read(scene, trial.measure, refusals);
    }
    return total;
}

void check_trial(const Trial& trial, const Outfit& without, const Outfit& with) {
    const int before = outcome_of(trial, without);
    const int after = outcome_of(trial, with);
    INFO(fmt::format("{} in {} by {}: {} without, {} with", trial.key, trial.drawing, trial.script,
                     before, after));
    CHECK((trial.change == Change::more ? after > before : after < before));
}

bool covers(std::span<const Trial> trials, std::string_view key) {
    return std::ranges::count(trials, key, &Trial::key) > 0;
}

} // namespace andon::test
