// The places on a level to which the travel menu and the overview offer to go.
#pragma once

#include "view/queries.hpp"

namespace andon::ui {

struct Destination {
    Pos pos;
    std::string name;
    bool is_objective = false;
    bool is_person = false;
};

/// The known places worth going to on this level, in an order that walking does not change.
std::vector<Destination> destinations_of(const view::Queries& queries);

} // namespace andon::ui
