#include "support/web_site.hpp"

#include "store/home.hpp"

#include <filesystem>
#include <set>

namespace andon::test {

std::vector<std::string> faults_in_site(const std::string& folder) {
    constexpr std::string_view opening = "href=\"";
    std::vector<std::string> faults;
    std::set<std::string> seen{folder + "/manifest.txt"};
    std::vector<std::filesystem::path> waiting{folder + "/index.html"};
    while (!waiting.empty()) {
        const std::string path = waiting.back().lexically_normal();
        waiting.pop_back();
        if (!seen.insert(path).second) {
            continue;
        }
        // A browser would not ask for a name that holds one of these.
        if (!path.starts_with(folder) || !path_exists(path) ||
            path.find_first_of("%#?&:") != std::string::npos) {
            faults.push_back("broken: " + path);
            continue;
        }
        const std::string page = path.ends_with(".html") ? bytes_of(path) : "";
        for (std::size_t at = page.find(opening); at != std::string::npos;
             at = page.find(opening, at)) {
            at += opening.size();
            waiting.push_back(std::filesystem::path{path}.parent_path() /
                              page.substr(at, page.find('"', at) - at));
        }
    }
    for (const std::string& path : files_below(folder, "")) {
        if (!is_folder(path) && !seen.contains(path)) {
            faults.push_back("not linked: " + path);
        }
    }
    return faults;
}

} // namespace andon::test
