// What all the parts of the front end work with.
#pragma once

#include "app/launch.hpp"
#include "ui/widgets/console.hpp"

#include <string>

namespace andon::app {

struct Stage {
    const Launch& launch;
    const content::Content& content;
    render::Renderer& renderer;
    ui::Console console;
    /// Setting this makes the title screen exit. It is printed once the terminal is restored,
    /// unless a lobby has shown it.
    std::string exit_message;
    std::vector<std::string> result; ///< Of the daily contest. It is printed too, to be pasted.
};

} // namespace andon::app
