#include "tests/bench/boost-peer.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <cmath>
#include <vector>

namespace
{

struct Edge {
    double weight;
};

struct Cell {
    int x, y;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                 boost::no_property, unsigned, unsigned>;

struct Octile : boost::astar_heuristic<Graph, double> {
    const Cell *cells;
    Cell goal;

    Octile(const Cell *all, Cell target) : cells(all), goal(target)
    {
    }

    double operator()(unsigned vertex) const
    {
        const int dx = std::abs(cells[vertex].x - goal.x);
        const int dy = std::abs(cells[vertex].y - goal.y);
        return std::max(dx, dy) + (M_SQRT2 - 1) * std::min(dx, dy);
    }
};

struct Found {
};

struct StopAtGoal : boost::default_astar_visitor {
    unsigned goal;

    explicit StopAtGoal(unsigned target) : goal(target)
    {
    }

    void examine_vertex(unsigned vertex, const Graph &) const
    {
        if (vertex == goal)
            throw Found();
    }
};

} // namespace

/* Only open cells are vertices and the maps are allocated once, which is the kindest to Boost. */
struct BoostPeer {
    Graph graph;
    std::vector<unsigned> vertex_of;
    std::vector<Cell> cells;
    std::vector<unsigned> parents;
    std::vector<double> distances;
    std::vector<double> ranks;
    std::vector<boost::default_color_type> colours;
    std::vector<unsigned> path;
};

BoostPeer *boost_peer_new(const unsigned char *blocked, int width, int height)
{
    auto *peer = new BoostPeer;
    const auto is_open = [=](int x, int y) {
        return x >= 0 && y >= 0 && x < width && y < height && !blocked[y * width + x];
    };
    for (int place = 0; place < width * height; place++) {
        peer->vertex_of.push_back(peer->cells.size());
        if (!blocked[place])
            peer->cells.push_back({place % width, place / width});
    }
    std::vector<std::pair<unsigned, unsigned>> ends;
    std::vector<Edge> edges;
    for (unsigned vertex = 0; vertex < peer->cells.size(); vertex++) {
        const Cell from = peer->cells[vertex];
        for (int around = 0; around < 9; around++) {
            const Cell to = {from.x + around % 3 - 1, from.y + around / 3 - 1};
            if (around == 4 || !is_open(to.x, to.y) || !is_open(to.x, from.y) ||
                !is_open(from.x, to.y))
                continue;
            ends.emplace_back(vertex, peer->vertex_of[to.y * width + to.x]);
            edges.push_back({to.x != from.x && to.y != from.y ? M_SQRT2 : 1});
        }
    }
    const unsigned count = peer->cells.size();
    peer->graph = Graph(boost::edges_are_sorted, ends.begin(), ends.end(), edges.begin(), count);
    peer->parents.resize(count);
    peer->distances.resize(count);
    peer->ranks.resize(count);
    peer->colours.resize(count);
    return peer;
}

void boost_peer_free(BoostPeer *peer)
{
    delete peer;
}

double boost_peer_search(BoostPeer *peer, unsigned start, unsigned goal)
{
    start = peer->vertex_of[start];
    goal = peer->vertex_of[goal];
    try {
        boost::astar_search(peer->graph, start, Octile(peer->cells.data(), peer->cells[goal]),
                            boost::weight_map(boost::get(&Edge::weight, peer->graph))
                                .predecessor_map(peer->parents.data())
                                .distance_map(peer->distances.data())
                                .rank_map(peer->ranks.data())
                                .color_map(peer->colours.data())
                                .visitor(StopAtGoal(goal)));
    } catch (const Found &) {
        peer->path.assign(1, goal);
        while (peer->path.back() != start)
            peer->path.push_back(peer->parents[peer->path.back()]);
        return peer->distances[goal];
    }
    return NAN;
}
