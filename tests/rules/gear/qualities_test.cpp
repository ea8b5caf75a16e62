// What each quality and each power changes, on whatever it fits.
#include "rules/gear/trial.hpp"
#include "support/catch.hpp"

namespace andon::test {
namespace {

using enum Measure;
using enum Change;

// clang-format off
constexpr auto qualities = std::to_array<Trial>({
    {"sunfed", "@m", "s....sFFF", dealt, more},
    {"noonday", "@m", "sFFFFFFFFFF", dealt, more},
    {"dusk", "@m", "EFFFFFFFFFF", dealt, more},
    {"shadow_nailing", "*.m.|..@.", "FFFF", dealt, more},
    {"hushed", "g:m...@2", ".lll", alertness, less},
    {"cornered", "B@m", "s..FFFFFFFFFF", dealt, more},
    {"long", "z:@.m", "sFF", refusals, less},
    {"hooked", "@m", "s....................", taken, less},
    {"firefly", "@m", "FFFF", light_at_m, more},
    {"rain", "t:@m", "FF", light_at_m, less},
    {"ember", "@m", "sFFF..", dealt, more},
    {"thirsty", "@m", "HsFFFFF", health, more},
    {"thirsty", "@m", "s......", taken, more},
    {"thunder", "@m", "s..FFF", dealt, more},
    {"wake_lighting", "1@.ox", "hh", light_at_x, more},
    {"night_bringing", "1@", "shh", light_on_hero, less},
    {"barbed", "@..m", "s...", afflictions, more},
    {"silvered", "s:@m", "sFFFFFFFFFF", dealt, more},
    {"leafed", "s:@m", "sFFFFFFFFFF", dealt, more},
    {"leafed", "@m", "sFFFFFFFFFF", dealt, less},
    {"ringing", "s:@m", "sFF", afflictions, more},
    {"burnished", "@m", "sFF", afflictions, more},
    {"signed", "@m", "sFFFFFFFFFF", dealt, more},
    {"heavy", "@m", "sFFFFFFFFFF", dealt, more},
    {"fine", "@m", "sFFFFFFFFFF", dealt, more},
    {"piercing", "@m", "sFFFFFFFFFF", dealt, more},
    {"reaping", "@m", "sFFFFFFFFFF", dealt, more},
    {"reflecting", "@....x", "s", light_at_x, more},
    {"snagging", "@m", "sFFFFFFFFFF", attacks, less},
    {"shadowless", "g:*@Pm", "...", alertness, less},
    {"moth_wing", "@m", "..........", taken, less},
    {"gilded", "@m", "s..........", taken, less},
    {"felted", "G:wW.m", "h", alertness, less},
    {"belled", "s:@m", "s..........", taken, less},
    {"ivy", "#@m", "s..........", taken, less},
    {"crane", "@..", "LR", refusals, less},
    {"otter", "Wm", "s..........", taken, less},
    {"echoing", ".@#.m", "h", traces, more},
    {"spangled", "@m", "s..........", taken, less},
    {"cicada", ".....@m", "Hs....", summons, more},
    {"cuttle", "*@", "ss", light_on_hero, less},
    {"hearth", "*@", "H......", health, more},
    {"burr", "@m", "....................", attacks, less},
    {"glowworm", "s:@m", "....", light_on_hero, more},
});
// clang-format on

// clang-format off
constexpr auto powers = std::to_array<Trial>({
    {"hopping", "..@", "sDhhs", time, less},
    {"long_tongued", "@..m", "s....", attacks, less},
    {"staring", "@....m", "E....", distance, more},
    {"doting", "@", "Hs....", health, more},
    {"sociable", "@....ox", "s.s", light_at_x, more},
    {"proud", "@m", "s..FFFFFFFFFF", dealt, more},
    {"shy", "Z:@m", "F", dealt, more},
    {"restless", "@m|..", "sFFjkjk", swings, more},
    {"jealous", "@m", "sFFFFFFFFFF", swings, more},
    {"shading", "@m....", "s...", distance, more},
    {"moon_eating", "@m", "sFFFFFFFFFF", ki, more},
    {"mourning", "s:2@m", "s..hhh", dealt, more},
    {"loyal", "@m", "Hs....", health, more},
    {"walking", ".@m", "s....", summons, more},
    {"vain", "@m", "s..........", taken, less},
    {"bashful", "@m", "..........", taken, less},
    {"stubborn", "@m", "s..........", taken, less},
    {"grudging", "@m", "s..........", dealt, more},
    {"busy", "m@1", "GsFFlFF", swings, more},
    {"wakeful", "@.#.m", ".", traces, more},
    {"hospitable", "1@", "Hs..hh", ki, more},
});
// clang-format on

// clang-format off
constexpr auto demands = std::to_array<Trial>({
    {"hopping", "@", "ss", sulks, more},
    {"long_tongued", "@", "HU", sulks, more},
    {"staring", "@..", "L", sulks, more},
    {"doting", "1@", "hhh", sulks, more},
    {"sociable", ".@", "sX", sulks, more},
    {"proud", "Z:@m", "F", sulks, more},
    {"shy", "@m", "s..", sulks, more},
    {"restless", "@m", "s...", sulks, more},
    {"jealous", ".@", "T", sulks, more},
    {"shading", "@o", "l", sulks, more},
    {"moon_eating", "@", ".", sulks, more},
    {"mourning", "1@", "hhh", sulks, more},
    {"loyal", "@..", "L", sulks, more},
    {"walking", "@w", "l", sulks, more},
    {"vain", "@", ".", sulks, more},
    {"bashful", "@", "s", sulks, more},
    {"stubborn", "@m|..", "s..j", sulks, more},
    {"grudging", "@", "HU", sulks, more},
    {"busy", "@m", "s...", sulks, more},
    {"wakeful", "@o", "l", sulks, more},
    {"hospitable", "Z:@m", "F", sulks, more},
});
// clang-format on

std::string_view bearer_of(const content::QualityDef& quality) {
    if (quality.fits.has(content::GearKind::lantern) || quality.optics.radius != 0) {
        return "lantern";
    }
    if (quality.fits.has(content::GearKind::gadget)) {
        return "owl_lens";
    }
    return quality.fits.has(content::GearKind::armour) ? "padded_coat" : "test_sword";
}

void check_each(std::span<const Trial> trials) {
    for (const Trial& trial : trials) {
        const auto quality = keyed<content::QualityDef>(trial.key);
        const std::string_view kind = bearer_of((*test_content())[quality]);
        check_trial(trial, {kind}, {kind, {.qualities = {quality}}});
    }
}

TEST_CASE("each quality changes an outcome", "[rules][gear]") {
    check_each(qualities);
}

TEST_CASE("each power changes an outcome, and each demand can be crossed", "[rules][gear]") {
    check_each(powers);
    check_each(demands);
}

TEST_CASE("a power is lost while the thing sulks, and then comes back", "[rules][gear]") {
    const Outfit jealous{"test_sword", {.qualities = {keyed<content::QualityDef>("jealous")}}};
    const Trial sulking{"", ".@m", "sTFFFF", swings, more};
    CHECK(outcome_of(sulking, jealous) == outcome_of(sulking, {"test_sword"}));
    const std::string later = "sT" + std::string(30, '.') + "FFFF";
    check_trial({"jealous", ".@m", later, swings, more}, {"test_sword"}, jealous);
}

TEST_CASE("no quality or power is without its trials", "[rules][gear]") {
    const content::Content& content = *test_content();
    for (const content::QualityRef quality : content.all<content::QualityDef>()) {
        const std::string& key = content.key(quality);
        CAPTURE(key);
        CHECK((key.starts_with("test_") ||
               (content[quality].wakes ? covers(powers, key) && covers(demands, key)
                                       : covers(qualities, key))));
    }
}

} // namespace
} // namespace andon::test
