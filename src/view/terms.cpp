#include "view/terms.hpp"

#include "base/failure.hpp"
#include "base/text.hpp"

#include <fmt/core.h>

namespace andon::view {

namespace {

using content::Content;

template <class Def>
content::Ref<Def> keyed(const Content& content, const std::string& key) {
    const content::Ref<Def> found = content.find<Def>(key);
    if (!found && !key.empty()) {
        throw Failure(fmt::format("there is no {} \"{}\".{}", Def::noun, key,
                                  suggestion(key, content.table<Def>().key_views())));
    }
    return found;
}

} // namespace

TermsInForce resolve(const Content& content, const Terms& terms, content::ClassRef role) {
    const TermsInForce found{terms.campaign.empty()
                                 ? content.tuning.start.campaign
                                 : keyed<content::CampaignDef>(content, terms.campaign),
                             keyed<content::OriginDef>(content, terms.origin),
                             keyed<content::VowDef>(content, terms.vow), terms.telling};
    if (found.origin && role && content[found.origin].role != role) {
        throw Failure(fmt::format("the origin \"{}\" is for the class \"{}\".", terms.origin,
                                  content.key(content[found.origin].role)));
    }
    if (terms.telling < 0 || terms.telling > content.hardest_telling()) {
        throw Failure(fmt::format("the tellings go from 0 to {}.", content.hardest_telling()));
    }
    return found;
}

Terms keys_of(const Content& content, const TermsInForce& terms) {
    const auto key = [&](auto ref) { return ref ? content.key(ref) : std::string{}; };
    return {key(terms.campaign), key(terms.origin), key(terms.vow), terms.telling};
}

std::vector<const content::TellingDef*> tellings_up_to(const Content& content, int number) {
    std::vector<const content::TellingDef*> found;
    for (const content::TellingDef& telling : content.table<content::TellingDef>().defs) {
        if (telling.number <= number) {
            found.push_back(&telling);
        }
    }
    std::ranges::stable_sort(found, {}, &content::TellingDef::number);
    return found;
}

std::string name_terms(const Content& content, const TermsInForce& terms) {
    std::vector<std::string> parts;
    if (terms.origin) {
        parts.push_back(with_article(content[terms.origin].name));
    }
    if (terms.vow) {
        parts.push_back("sworn to " + content[terms.vow].name);
    }
    if (terms.telling > 0) {
        parts.push_back(fmt::format("at telling {}", terms.telling));
    }
    return capitalised(joined(parts, ", "));
}

std::vector<std::string> describe_terms(const Content& content, const TermsInForce& terms) {
    std::vector<std::string> paragraphs;
    if (terms.origin) {
        paragraphs.push_back(fmt::format("You are {}. {}", with_article(content[terms.origin].name),
                                         content[terms.origin].description));
    }
    if (terms.vow) {
        paragraphs.push_back(fmt::format("You are sworn to {}. {}", content[terms.vow].name,
                                         content[terms.vow].description));
    }
    for (const content::TellingDef* telling : tellings_up_to(content, terms.telling)) {
        paragraphs.push_back(fmt::format("Telling {}: {}", telling->number, telling->rule));
    }
    return paragraphs;
}

} // namespace andon::view
