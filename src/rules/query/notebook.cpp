#include "rules/query/notebook.hpp"

#include "base/search.hpp"

namespace andon::rules {

namespace {

using content::ItemRef;

bool fits(const content::ItemDef& kind, const content::ItemDef& appearance,
          const world::Clues& seen) {
    return kind.hides_its_kind() && kind.family == appearance.family &&
           (seen.sign.empty() || kind.sign == seen.sign) &&
           (!seen.price || kind.price == seen.price);
}

/// Gives each appearance a different kind, by augmenting paths.
class Matching {
public:
    explicit Matching(const Candidates& options) : options_(options) {}

    bool can_be(ItemRef appearance, ItemRef kind, const std::vector<ItemRef>& family) {
        wearer_.clear();
        return std::ranges::all_of(family, [&](ItemRef other) {
            tried_ = {kind};
            return other == appearance || place(other);
        });
    }

private:
    bool place(ItemRef appearance) {
        return std::ranges::any_of(options_.at(appearance), [&](ItemRef kind) {
            if (contains(tried_, kind)) {
                return false;
            }
            tried_.push_back(kind);
            const bool freed = !wearer_.contains(kind) || place(wearer_.at(kind));
            if (freed) {
                wearer_[kind] = appearance;
            }
            return freed;
        });
    }

    const Candidates& options_;
    std::map<ItemRef, ItemRef> wearer_;
    std::vector<ItemRef> tried_;
};

} // namespace

Candidates candidates(const content::Content& content, const std::map<ItemRef, world::Clues>& clues,
                      std::span<const world::Belief> beliefs) {
    Candidates options;
    std::map<std::string_view, std::vector<ItemRef>> families;
    for (const auto& entry : clues) {
        const ItemRef appearance = entry.first;
        const world::Clues& seen = entry.second;
        families[content[appearance].family].push_back(appearance);
        std::erase_if(options[appearance] = content.all<content::ItemDef>(), [&](ItemRef kind) {
            const auto denies = [&](const world::Belief& belief) {
                return belief.appearance == appearance && (belief.kind == kind) != belief.is;
            };
            return (seen.known_as ? kind != seen.known_as
                                  : !fits(content[kind], content[appearance], seen)) ||
                   std::ranges::any_of(beliefs, denies);
        });
    }
    Candidates possible = options;
    Matching matching{options};
    for (auto& entry : possible) {
        const std::vector<ItemRef>& family = families[content[entry.first].family];
        std::erase_if(entry.second,
                      [&](ItemRef kind) { return !matching.can_be(entry.first, kind, family); });
    }
    return possible;
}

} // namespace andon::rules
