#include "gen/dealer.hpp"

#include "gen/patrol_route.hpp"
#include "gen/placer.hpp"

namespace andon::gen {

namespace {

using content::CardDef;
using content::CardRef;
using content::Deck;

void apply_spot_pose(const CardSpot& spot, std::span<CreatureSpawn> dealt) {
    for (CreatureSpawn& creature : dealt) {
        if (spot.asleep) {
            creature.asleep = spot.asleep;
        }
        creature.facing = spot.facing;
    }
}

class Dealer {
public:
    Dealer(const Content& content, const Deal& deal, world::CardTally& tally, Rng& rng,
           Draft& draft)
        : content_(content), deal_(deal), tally_(tally), rng_(rng), draft_(draft),
          placer_(content, draft, rng) {}

    void deal_deck(Deck deck) {
        std::vector<CardRef> cards = content_.all<CardDef>();
        std::erase_if(cards, [&](CardRef ref) {
            return content_[ref].deck() != deck || !belongs_here(content_[ref]);
        });
        std::vector<CardRef> pending = mandatory_copies(cards);
        std::erase_if(cards, [&](CardRef ref) { return content_[ref].mandatory; });

        deal_pending(pending, [&](CardRef ref) { return !awaits_far_from_card(ref); });
        for (const CardSpot& spot : draft_.spots) {
            const std::size_t first = draft_.creatures.size();
            deal_spot(spot, deck, cards);
            apply_spot_pose(spot, std::span{draft_.creatures}.subspan(first));
        }
        const content::Budget* budget = budget_for(deck);
        if (budget != nullptr && deal_.with_budget) {
            const int usual = budget->at(deal_.key.depth, deal_.circumstances.relics);
            const auto change =
                deck == Deck::monsters ? &content::Twist::foes : &content::Twist::finds;
            spend(deal_.circumstances.plan.twisted(content_, change, usual), cards);
        }
        // What a mandatory card was waiting for may have come out of the budget, or never.
        deal_pending(pending, [&](CardRef ref) { return !awaits_far_from_card(ref); });
        deal_pending(pending, [](CardRef /*ref*/) { return true; });
    }

    void plan_patrols() {
        for (CreatureSpawn& creature : draft_.creatures) {
            if (!creature.route.empty()) {
                creature.patrol = plan_stops(content_, draft_, placer_.reachable(), creature.route);
            }
        }
    }

private:
    bool belongs_here(const CardDef& card) const {
        const world::RunPlan& plan = deal_.circumstances.plan;
        if (!contains(card.places, deal_.key.place) || !plan.suits(content_, card, deal_.key)) {
            return false;
        }
        const auto* absent = find_in(plan.absent, deal_.key.place);
        return card.depth.overlaps(plan.level(content_, deal_.key).stands_for) &&
               (card.mandatory || card.monsters.empty() || absent == nullptr ||
                !contains(*absent, card.monsters.front().monster));
    }

    const content::Budget* budget_for(Deck deck) const {
        const content::CampaignRef campaign = deal_.circumstances.plan.terms.campaign;
        const content::PlaceChoices* choices =
            campaign ? find_in(content_[campaign].places, deal_.key.place) : nullptr;
        const content::Budget* own = choices != nullptr ? find_in(choices->budgets, deck) : nullptr;
        return own != nullptr ? own : find_in(content_[deal_.key.place].budgets, deck);
    }

    int dealt_on_level(CardRef ref) const {
        return static_cast<int>(std::ranges::count(draft_.dealt, ref, &DealtCard::card));
    }

    int dealt_in(CardRef ref, content::PlaceRef only_place = {}) const {
        int count = 0;
        if (const auto* places = find_in(tally_, ref)) {
            for (const auto& [place, times] : *places) {
                if (!only_place || place == only_place) {
                    count += times;
                }
            }
        }
        return count;
    }

    bool is_allowed(CardRef ref) const {
        const CardDef& card = content_[ref];
        const auto below = [](std::optional<int> most, int count) {
            return !most || count < *most;
        };
        const auto met = [](const std::vector<CardRef>& needs, auto count) {
            return needs.empty() || std::ranges::any_of(needs, count);
        };
        return card.hours.value_or(deal_.circumstances.hours) == deal_.circumstances.hours &&
               card.relics.contains(deal_.circumstances.relics) &&
               below(card.most_per_level, dealt_on_level(ref)) &&
               below(card.most_per_place, dealt_in(ref, deal_.key.place)) &&
               below(card.most_per_game, dealt_in(ref)) &&
               met(card.after, [&](CardRef other) { return dealt_in(other) > 0; }) &&
               met(card.with, [&](CardRef other) { return dealt_on_level(other) > 0; });
    }

    bool deal_card(CardRef ref, std::optional<Rect> confined_to = std::nullopt) {
        if (!is_allowed(ref) || !placer_.place(ref, confined_to)) {
            return false;
        }
        ++tally_[ref][deal_.key.place];
        return true;
    }

    void deal_mandatory(CardRef ref, std::optional<Rect> confined_to = std::nullopt) {
        if (is_allowed(ref) && !deal_card(ref, confined_to)) {
            draft_.crowded_out.push_back(ref);
        }
    }

    std::vector<CardRef> mandatory_copies(const std::vector<CardRef>& cards) {
        std::vector<CardRef> copies;
        for (const CardRef ref : cards) {
            if (deal_.with_budget && content_[ref].mandatory) {
                copies.insert(copies.end(), content_[ref].count.roll(rng_), ref);
            }
        }
        return copies;
    }

    /// It is to lie far from another card of its own deck, which is not down yet.
    bool awaits_far_from_card(CardRef ref) const {
        const CardRef rival = content_[ref].far_from;
        return rival && rival != ref && content_[rival].deck() == content_[ref].deck() &&
               dealt_on_level(rival) == 0;
    }

    /// Each card dealt may be what another was waiting for, so the search starts again.
    void deal_pending(std::vector<CardRef>& pending, const auto& is_ready) {
        const auto can_go = [&](CardRef ref) { return is_allowed(ref) && is_ready(ref); };
        for (auto next = std::ranges::find_if(pending, can_go); next != pending.end();
             next = std::ranges::find_if(pending, can_go)) {
            deal_mandatory(*next);
            pending.erase(next);
        }
    }

    std::vector<CardRef> shuffled(const std::vector<CardRef>& cards) {
        std::vector<CardRef> deck;
        for (const CardRef ref : cards) {
            deck.insert(deck.end(), content_[ref].count.roll(rng_), ref);
        }
        rng_.shuffle(deck);
        return deck;
    }

    void deal_spot(const CardSpot& spot, Deck deck, const std::vector<CardRef>& cards) {
        if (const auto* named = std::get_if<CardRef>(&spot.wanted)) {
            if (content_[*named].deck() == deck && spot.mandatory) {
                deal_mandatory(*named, spot.area);
            } else if (content_[*named].deck() == deck) {
                deal_card(*named, spot.area);
            }
        } else if (std::get<Deck>(spot.wanted) == deck) {
            for (const CardRef ref : shuffled(cards)) {
                if (deal_card(ref, spot.area)) {
                    return;
                }
            }
        }
    }

    /// Goes through the deck, and shuffles it again for as long as that deals anything.
    void spend(int budget, const std::vector<CardRef>& cards) {
        for (int before = budget + 1; budget > 0 && budget < before;) {
            before = budget;
            for (const CardRef ref : shuffled(cards)) {
                if (content_[ref].cost <= budget && deal_card(ref)) {
                    budget -= content_[ref].cost;
                }
            }
        }
    }

    const Content& content_;
    const Deal& deal_;
    world::CardTally& tally_;
    Rng& rng_;
    Draft& draft_;
    Placer placer_;
};

} // namespace

void furnish(const Content& content, const Deal& deal, world::CardTally& tally, Rng& rng,
             Draft& draft) {
    Dealer dealer{content, deal, tally, rng, draft};
    for (const Deck deck : {Deck::items, Deck::monsters, Deck::ambience}) {
        dealer.deal_deck(deck);
    }
    dealer.plan_patrols();
}

} // namespace andon::gen
