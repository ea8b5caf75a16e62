// What this build is, and where its content is to be found.
#pragma once

#include "app/arguments.hpp"
#include "base/text.hpp"
#include "content/content.hpp"
#include "view/terms.hpp"

namespace andon::app {

std::string_view version();
/// Where faults are to be reported: the packager's bug address, or else the home page, if any.
std::string_view bug_address();

/// Identifies the layout of the pack, which follows the sources of content/.
std::uint64_t pack_layout_id();

/// From `data_dir` if it is given. Else from the pack beside the program or where it is
/// installed, and failing those from the nearest sources. Throws Failure.
content::SharedContent find_content(const std::string& invoked_as,
                                    const std::optional<std::string>& data_dir);
/// Whether it plays otherwise than the content that came with the program, if any did.
bool is_a_mod(const std::string& invoked_as, const content::Content& content);
/// The folder that holds the data/ and maps/ which came with the program.
std::string find_sources(const std::string& invoked_as);

/// The definition that a word on the command line names. Throws WrongUsage.
template <class Def>
content::Ref<Def> named(const content::Content& content, const std::string& key) {
    const auto ref = content.find<Def>(key);
    if (!ref) {
        throw WrongUsage(std::string{"there is no "}.append(Def::noun) + " \"" + key + "\"." +
                         suggestion(key, content.table<Def>().key_views()));
    }
    return ref;
}

/// From --campaign, --origin, --vow and --telling. The class may be empty. Throws WrongUsage.
view::Terms terms_from(const Arguments& arguments, const content::Content& content,
                       content::ClassRef role);

} // namespace andon::app
