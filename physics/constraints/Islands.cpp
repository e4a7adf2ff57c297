#include "physics/constraints/Islands.h"

#include <numeric>

namespace windfall::physics {

std::vector<Island> islandsOf(const Model& model, std::span<const Row> rows, std::span<const int> members) {
    std::vector<int> parent(model.bodies.size());
    std::iota(parent.begin(), parent.end(), 0);
    const auto rootOf = [&](int body) {
        while (parent[body] != body) {
            parent[body] = parent[parent[body]];
            body = parent[body];
        }
        return body;
    };
    for (const int member : members) {
        const Row& row = rows[member];
        if (model.bodies[row.a.body].isFree() && model.bodies[row.b.body].isFree()) {
            const int root = rootOf(row.b.body);
            parent[rootOf(row.a.body)] = root;
        }
    }

    std::vector<Island> islands;
    std::vector<int> islandOfRoot(model.bodies.size(), -1);
    for (const int member : members) {
        const Row& row = rows[member];
        int& island = islandOfRoot[rootOf(model.bodies[row.a.body].isFree() ? row.a.body : row.b.body)];
        if (island < 0) {
            island = static_cast<int>(islands.size());
            islands.emplace_back();
        }
        islands[island].push_back(member);
    }
    return islands;
}

std::vector<Island> islandsOf(const Model& model, std::span<const Row> rows) {
    std::vector<int> all(rows.size());
    std::iota(all.begin(), all.end(), 0);
    return islandsOf(model, rows, all);
}

} // namespace windfall::physics
