// A server's web site: static pages, written from its shared directory.
#pragma once

#include "app/site/output.hpp"
#include "store/save/rules_id.hpp"
#include "store/server/settings.hpp"

namespace andon::app::site {

struct Request {
    store::Rules rules;
    std::string shared;
    std::string out;
    store::ServerSettings settings;
    store::Period period; ///< Games outside it are left out.
};

/// Brings the folder up to date. Throws Failure.
Changes write_site(const Request& request);

} // namespace andon::app::site
