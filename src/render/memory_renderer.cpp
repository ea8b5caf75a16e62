#include "render/memory_renderer.hpp"

#include "render/input_decoder.hpp"

namespace andon::render {

void MemoryRenderer::type(std::string_view bytes) {
    InputDecoder decoder;
    decoder.feed(bytes);
    while (const std::optional<Input> input = decoder.next()) {
        script_.push_back(*input);
    }
    if (const std::optional<Input> last = decoder.give_up()) {
        script_.push_back(*last);
    }
}

void MemoryRenderer::resize(Pos size) {
    script_.emplace_back(Resize{});
    sizes_.push_back(size);
}

std::string MemoryRenderer::text() const {
    std::string rows;
    for (int y = 0; y < screen_.area().height; ++y) {
        rows += screen_.row(y) + "\n";
    }
    return rows;
}

Input MemoryRenderer::read(std::optional<int> timeout_milliseconds) {
    if (timeout_milliseconds) {
        return when_busy ? when_busy() : Timeout{};
    }
    if (script_.empty() && when_waiting) {
        when_waiting();
    }
    if (script_.empty()) {
        return HangUp{};
    }
    Input input = script_.front();
    script_.pop_front();
    if (std::holds_alternative<Resize>(input)) {
        size_ = sizes_.front();
        sizes_.pop_front();
    }
    return input;
}

void MemoryRenderer::draw(const Frame& frame, std::span<const Pos> changed) {
    for (const Pos pos : changed) {
        screen_.set(pos, frame[pos]);
        if (const Pos next = pos + Direction::east;
            frame.area().contains(next) && frame[next].glyph == 0) {
            screen_.set(next, frame[next]);
        }
    }
    screen_.cursor = frame.cursor;
    cells_in_last_frame_ = static_cast<int>(changed.size());
}

} // namespace andon::render
