// What one item is and does: its kind, with its qualities and its rank.
#pragma once

#include "content/content.hpp"
#include "world/item.hpp"

namespace andon::world {

/// Each figure is worked out when it is asked for. The content and the item must outlive this.
class ItemProperties {
public:
    ItemProperties(const content::Content& content, const Item& item)
        : content_(content), item_(item), kind_(content[item.kind]) {}

    bool is(content::ItemTrait trait) const;
    bool goes_to_purse() const;
    bool goes_off() const;
    int price() const;
    int noise() const;
    content::Stats stats() const;
    /// Cheaper than `stats`, for the rules that ask in every turn.
    bool gives(content::State state) const;
    /// As its kind gives it. `optics` has what its parts make of that.
    const std::optional<content::Light>& light() const;
    content::Optics optics() const;
    /// Turns, from full.
    int lasts() const;
    int reach() const;
    /// None unless it has woken.
    content::QualityRef power() const;
    bool is_lit() const { return item_.deadline && kind_.light; }

    // No quality changes these.
    const std::optional<content::Slot>& slot() const { return kind_.slot; }
    const std::optional<content::Attack>& attack() const { return kind_.attack; }
    const std::optional<content::Missile>& missile() const { return kind_.missile; }
    const std::optional<content::Zone>& disguise() const { return kind_.disguise; }
    const content::Effects& use() const { return kind_.use; }
    const std::string& family() const { return kind_.family; }
    content::DialogueRef dialogue() const { return kind_.dialogue; }
    content::ItemRef leaves() const { return kind_.leaves; }

    int most_charges() const { return kind_.charges; }

    /// Visits each list of reactions, with the definition that it belongs to.
    void each_reactions(auto visit) const {
        visit(kind_.reactions, item_.kind);
        for (const view::Quality& quality : item_.qualities) {
            if (is_active(quality)) {
                visit(content_[quality.kind].reactions, quality.kind);
            }
        }
        if (is_lit()) {
            for (const content::ItemRef part : item_.parts) {
                visit(content_[part].part->reactions, part);
            }
        }
    }

private:
    /// A power sleeps while the thing sulks, and a lantern's while it is shut.
    bool is_active(const view::Quality& quality) const {
        return !content_[quality.kind].wakes ||
               (!item_.sulks_until && (!kind_.light || item_.deadline));
    }
    /// With only those qualities that are active.
    content::Make make() const;

    const content::Content& content_;
    const Item& item_;
    const content::ItemDef& kind_;
};

inline ItemProperties properties_of(const content::Content& content, const Item& item) {
    return {content, item};
}

} // namespace andon::world
