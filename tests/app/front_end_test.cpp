#include "app/front_end.hpp"
#include "store/home.hpp"
#include "support/catch.hpp"

#include <stdexcept>

namespace andon::test {
namespace {

/// Waits a few turns, and then fails as a bug would.
class FaultyRenderer final : public render::Renderer {
public:
    static constexpr int turns = 3;

    Pos size() const override { return {80, 24}; }
    render::Capabilities capabilities() const override { return {}; }
    render::Input read(std::optional<int> timeout_milliseconds) override {
        if (timeout_milliseconds) {
            return render::Timeout{};
        }
        if (++keys_ > turns) {
            throw std::logic_error("the impossible has happened");
        }
        return U'.';
    }
    void suspend() override {}

private:
    void clear() override {}
    void draw(const render::Frame& /*frame*/, std::span<const Pos> /*changed*/) override {}

    int keys_ = 0;
};

TEST_CASE("an internal error keeps the save and the journal, and says what to send", "[app]") {
    const Home home;
    home.begin();
    const int turn = home.turn();
    const std::string save = bytes_of(home.paths().save());
    app::Launch launch{home.rules, home.folders};
    launch.name = home.name;
    launch.options.tips = false;
    FaultyRenderer renderer;

    CHECK_THROWS_WITH(app::run_front_end(renderer, launch),
                      says("internal error: the impossible") && says(home.folders.saves()));
    CHECK((bytes_of(home.paths().save()) == save));
    CHECK(home.turn() == turn + FaultyRenderer::turns);
}

} // namespace
} // namespace andon::test
