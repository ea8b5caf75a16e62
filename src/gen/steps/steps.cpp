#include "gen/steps/steps.hpp"

namespace andon::gen {

void run_step(const Canvas& canvas, const content::Step& step) {
    if (!canvas.area.empty()) {
        std::visit([&](const auto& each) { run(canvas, each); }, step);
    }
}

std::string_view step_name(const content::Step& step) {
    return std::visit([](const auto& each) { return each.tag; }, step);
}

} // namespace andon::gen
