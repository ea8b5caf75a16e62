#include "support/random_play.hpp"

#include <array>

namespace andon::test {

Scene crowded_house(std::uint64_t seed) {
    const std::string legend =
        creature('W', "test_watchman") + creature('w', "test_wisp") + creature('v', "test_gloom") +
        creature('n', "test_snuffer") + creature('t', "test_torchbearer") +
        creature('T', "test_thief") + creature('s', "test_straw_man") + sleeper('d', "test_dog") +
        creature('p', "test_pheasant") + creature('V', "test_villager") +
        creature('m', "test_mimic") + creature('g', "test_guard") + ground('B', "bush") +
        ground('P', "paper_screen") + ground('S', "stakes") + thing('j', "test_jewel") +
        ground('R', "rising_mirror") + ground('F', "falling_mirror") +
        creature('N', "walking_wall") + creature('b', "beam_watchman");
    Scene scene{R"(
        ##########################
        #*..n...#....w..#...T...*#
        #.......+...0...'........#
        #..(.s..#.......#..t..B..#
        ###'##=####+##PP####+#####
        #...B....*....S.R.....b..#
        #.W....+.@>..0....p...d..#
        #....N.#.(.Fj..V.........#
        ####+###=##'######+#######
        #..m....^....#..v...(....#
        #*......~..g.+........&..#
        ##########################)",
                {.legend = legend, .dark = true, .seed = seed, .below = R"(
        ###########
        #*.+.<..(.#
        #..#..0.w.#
        ###########)"}};
    scene.give("test_torch", 6);
    scene.give("test_dart", 6);
    scene.give("test_livery");
    scene.give("test_spear");
    return scene;
}

view::Action random_action(const view::Knowledge& knowledge, Rng& rng) {
    const Direction way = rng.pick(all_directions);
    const char letter = static_cast<char>('a' + rng.below(7));
    const int spread = rng.percent(10) ? 400 : 3;
    const Pos target = rng.inside(Rect::around(knowledge.hero.pos, spread));
    const int index = rng.between(-1, 1);
    if (rng.percent(40)) {
        return action::Step{{way}};
    }
    const std::array<view::Action, 19> others{action::Wait{},
                                              action::Strike{{target}},
                                              action::Strike{{knowledge.hero.pos + way}},
                                              action::Operate{{way}},
                                              action::Leap{{way}},
                                              action::Spare{{way}},
                                              action::Steal{{way}},
                                              action::Hide{},
                                              action::Climb{},
                                              action::Shutter{},
                                              action::AimBeam{{way}},
                                              action::AimBeam{{way}},
                                              action::Widen{},
                                              action::Peek{{way}},
                                              action::Drop{{letter}},
                                              action::Use{{letter}},
                                              action::PickUp{index},
                                              action::Throw{letter, target},
                                              action::DebugTeleport{{target}}};
    return rng.pick(others);
}

} // namespace andon::test
