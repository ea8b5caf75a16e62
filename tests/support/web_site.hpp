// Checks on a folder of web pages.
#pragma once

#include <string>
#include <vector>

namespace andon::test {

/// Follows every link from index.html, and returns those that lead to no file or out of the site,
/// and the pages that none leads to.
std::vector<std::string> faults_in_site(const std::string& folder);

} // namespace andon::test
