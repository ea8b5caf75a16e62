#include "gen/province_chunk.hpp"

#include "gen/generator.hpp"
#include "gen/stamp.hpp"
#include "gen/steps/steps.hpp"

namespace andon::gen {

namespace {

/// Open ground all round a site lets a road meet it on any side and go on from any other.
void clear_round(const Canvas& canvas, Rect site) {
    for (const Pos pos : site.grown(1).clipped(canvas.area)) {
        if (!is_bare(canvas.at(pos))) {
            canvas.draft.terrain[pos] = canvas.recipe.floor;
        }
    }
}

template <class List>
void append(List& list, const List& more) {
    list.insert(list.end(), more.begin(), more.end());
}

} // namespace

Draft make_chunk(const Content& content, const ChunkRequest& request,
                 const Circumstances& circumstances, world::CardTally& tally) {
    const content::RecipeDef& recipe = recipe_of(content, request.key, circumstances.plan);
    const std::uint64_t seed = level_seed(content, request.run_seed, request.key);
    Draft draft{chunk_area(request.chunk), recipe.floor};
    Rng rng{mix(seed, request.chunk)};
    const Canvas canvas{.content = content,
                        .recipe = recipe,
                        .key = request.key,
                        .level_seed = seed,
                        .rng = rng,
                        .draft = draft,
                        .area = draft.area(),
                        .plan = circumstances.plan};
    try {
        run(canvas, step::Prefabs{prefab_string(request.plan, request.chunk)});
    } catch (const AttemptFailed&) {
        // Roads are laid first and nothing else in a chunk is needed, so what was made will do.
    }
    bool in_the_wild = true;
    for (const world::PlannedSite& site : request.plan.sites) {
        if (site.area.grown(1).overlaps(draft.area())) {
            clear_round(canvas, site.area);
            stamp(canvas, content[site.vault], site.area.origin(), {},
                  mix(~seed, site.area.origin()));
            in_the_wild = false;
        }
    }
    furnish(content, {request.key, circumstances, in_the_wild}, tally, rng, draft);
    return draft;
}

Draft make_whole_province(const Content& content, std::uint64_t run_seed, LevelKey key,
                          const Circumstances& circumstances, world::CardTally& tally) {
    const content::RecipeDef& recipe = recipe_of(content, key, circumstances.plan);
    const Province province = plan_province(content, run_seed, key, circumstances.plan);
    Draft whole{{0, 0, recipe.width, recipe.height}, recipe.wall};
    whole.stairs = province.stairs;
    whole.start = province.start;
    for (const Pos chunk : chunks_over(whole.area())) {
        const Draft part =
            make_chunk(content, {run_seed, key, province.plan, chunk}, circumstances, tally);
        for (const Pos pos : part.area()) {
            whole.terrain[pos] = part.terrain[pos];
        }
        append(whole.creatures, part.creatures);
        append(whole.items, part.items);
        append(whole.dealt, part.dealt);
        append(whole.crowded_out, part.crowded_out);
        append(whole.vaults, part.vaults);
    }
    return whole;
}

} // namespace andon::gen
