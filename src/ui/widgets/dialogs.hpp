// The questions and pages that every screen is built from. Each returns when it is answered.
#pragma once

#include "ui/widgets/menu.hpp"

namespace andon::ui {

/// Starts on "no", and takes a capital Y: a small y is a direction, and may be held down in a
/// fight.
bool confirm(Console& console, const Painter& backdrop, const std::string& question);

struct TextQuestion {
    std::string title;
    std::string prompt;
    std::string placeholder; ///< The answer, if nothing is typed.
    std::function<std::optional<std::string>(std::string_view)> find_fault;
};

std::optional<std::string> ask_text(Console& console, const Painter& backdrop,
                                    const TextQuestion& question);

enum class Opening { at_start, at_end };

/// Something to look up: it scrolls, `/` searches it, and Esc leaves.
void show_pages(Console& console, const std::string& title, std::span<const Line> paragraphs,
                Opening opening = Opening::at_start);
/// Something to read once: each page says --more--.
void show_story(Console& console, const view::Passage& story);

/// Whether a key answers --more--.
bool is_dismissal(Key pressed);
bool is_cancel(Key pressed);
/// A scroll that is further than any list is long.
inline constexpr int all_the_way = 100'000;
/// How far a key or the wheel moves through a list.
int scroll_for(const Console& console, Key pressed, int page);
/// Applies a key, or a paste, to what is being typed. False if that changed nothing.
bool edit_text(std::u32string& typed, Key pressed, std::string_view pasted);

} // namespace andon::ui
