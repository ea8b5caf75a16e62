#include "render/renderer.hpp"

namespace andon::render {

void Renderer::present(const Frame& frame) {
    if (shown_.area() != frame.area()) {
        shown_ = Frame{{frame.area().width, frame.area().height}};
        clear();
    }
    std::vector<Pos> changed;
    for (const Pos pos : frame.area()) {
        if (frame[pos] != shown_[pos]) {
            shown_.set(pos, frame[pos]);
            if (frame[pos].glyph != 0) {
                changed.push_back(pos);
            }
        }
    }
    draw(frame, changed);
}

} // namespace andon::render
