#include "view/glossary.hpp"

#include "base/search.hpp"
#include "base/text.hpp"

namespace andon::view {

namespace {

/// Lower-case words, with one space before and after each.
std::string spaced_words(std::string_view text) {
    std::string words = " " + lower_case(text) + " ";
    std::ranges::replace_if(
        words, [](char each) { return each < 'a' || each > 'z'; }, ' ');
    return words;
}

} // namespace

std::vector<content::TermRef> terms_in(const content::Content& content, std::string_view text) {
    const std::string words = spaced_words(text);
    std::vector<content::TermRef> terms = content.all<content::TermDef>();
    std::erase_if(terms, [&](content::TermRef term) {
        return words.find(spaced_words(content[term].word)) == std::string::npos &&
               words.find(spaced_words(with_s(content[term].word))) == std::string::npos;
    });
    return terms;
}

std::vector<content::TermRef> terms_in(const content::Content& content, const content::Look& look) {
    std::vector<content::TermRef> terms = terms_in(content, look.name + " " + look.description);
    for (const content::TermRef marked_term : look.terms) {
        if (!contains(terms, marked_term)) {
            terms.push_back(marked_term);
        }
    }
    return terms;
}

} // namespace andon::view
