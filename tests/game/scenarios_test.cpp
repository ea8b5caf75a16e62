#include "base/files.hpp"
#include "content/load/load.hpp"
#include "support/catch.hpp"
#include "support/random_play.hpp"
#include "support/surroundings.hpp"

namespace andon::test {

TEST_CASE("every scenario that comes with the game can be played", "[game][scenarios]") {
    const std::vector<std::string> files = files_below(source_dir() + "/maps/scenarios", ".toml");
    REQUIRE_FALSE(files.empty());
    for (const std::string& file : files) {
        CAPTURE(file);
        const content::VaultDef map = content::load_drawn_map(*test_content(), file);
        Scene scene{game::begin_scenario(*test_content(), {"Jiro", "ninja", 1}, map).world};
        Rng rng{1};
        for (int count = 0; count < 100; ++count) {
            scene.submit(random_action(scene.knowledge(), rng), true);
        }
        CHECK(scene.world().now > Ticks{});
    }
}

} // namespace andon::test
