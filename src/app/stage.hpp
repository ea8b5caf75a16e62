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
    /// Once there is one, the program is on its way out, and prints it after the last screen.
    std::string farewell;
};

} // namespace andon::app
