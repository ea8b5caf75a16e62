// Wires a server's lobby, and the welcome for a key that has no name yet.
#pragma once

#include "app/stage.hpp"

namespace andon::app {

void offer_lobby(Stage& stage, const std::string& name);

/// Nothing if the visitor leaves without one.
std::optional<std::string> ask_account_name(Stage& stage, const std::string& key);

} // namespace andon::app
