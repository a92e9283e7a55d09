#include "tests/bench/boost-peer.h"

#include <boost/graph/astar_search.hpp>
#include <boost/graph/compressed_sparse_row_graph.hpp>
#include <boost/graph/dijkstra_shortest_paths.hpp>
#include <cmath>
#include <vector>

namespace
{

struct Edge {
    double weight;
};

struct Point {
    float x, y;
};

using Graph = boost::compressed_sparse_row_graph<boost::directedS, boost::no_property, Edge,
                                                 boost::no_property, unsigned, unsigned>;

template <bool is_octile> struct Distance : boost::astar_heuristic<Graph, double> {
    const Point *points;
    Point goal;
    double factor;

    Distance(const Point *all, Point target, double scale)
        : points(all), goal(target), factor(scale)
    {
    }

    double operator()(unsigned vertex) const
    {
        const double dx = std::abs(points[vertex].x - goal.x);
        const double dy = std::abs(points[vertex].y - goal.y);
        return factor * (is_octile ? std::max(dx, dy) + (M_SQRT2 - 1) * std::min(dx, dy)
                                   : std::sqrt(dx * dx + dy * dy));
    }
};

struct Found {
};

template <class Visitor> struct StopAtGoal : Visitor {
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

/* The maps are allocated once, which is the kindest to Boost. */
struct BoostPeer {
    Graph graph;
    std::vector<Point> points;
    std::vector<std::pair<unsigned, unsigned>> ends;
    std::vector<Edge> edges;
    std::vector<unsigned> parents;
    std::vector<double> distances;
    std::vector<double> ranks;
    std::vector<boost::default_color_type> colours;
    std::vector<unsigned> path;
};

BoostPeer *boost_peer_new(void)
{
    return new BoostPeer;
}

void boost_peer_add_vertex(BoostPeer *peer, float x, float y)
{
    peer->points.push_back({x, y});
}

void boost_peer_add_edge(BoostPeer *peer, unsigned to, double weight)
{
    peer->ends.emplace_back(peer->points.size() - 1, to);
    peer->edges.push_back({weight});
}

void boost_peer_finish(BoostPeer *peer)
{
    const unsigned count = peer->points.size();
    peer->graph = Graph(boost::edges_are_sorted, peer->ends.begin(), peer->ends.end(),
                        peer->edges.begin(), count);
    peer->parents.resize(count);
    peer->distances.resize(count);
    peer->ranks.resize(count);
    peer->colours.resize(count);
}

void boost_peer_free(BoostPeer *peer)
{
    delete peer;
}

double boost_peer_search(BoostPeer *peer, unsigned start, unsigned goal, BoostEstimate estimate,
                         double factor)
{
    const Point *points = peer->points.data();
    const auto weights = boost::weight_map(boost::get(&Edge::weight, peer->graph));
    const auto parents = weights.predecessor_map(peer->parents.data());
    const auto maps = parents.distance_map(boost::make_iterator_property_map(
        peer->distances.data(), boost::get(boost::vertex_index, peer->graph)));
    const auto search = [&](auto distance) {
        boost::astar_search(peer->graph, start, distance,
                            maps.rank_map(peer->ranks.data())
                                .color_map(peer->colours.data())
                                .visitor(StopAtGoal<boost::default_astar_visitor>(goal)));
    };
    try {
        if (estimate == BOOST_OCTILE)
            search(Distance<true>(points, points[goal], factor));
        else if (estimate == BOOST_EUCLIDEAN)
            search(Distance<false>(points, points[goal], factor));
        else
            boost::dijkstra_shortest_paths(
                peer->graph, start,
                maps.visitor(StopAtGoal<boost::default_dijkstra_visitor>(goal)));
    } catch (const Found &) {
        peer->path.assign(1, goal);
        while (peer->path.back() != start)
            peer->path.push_back(peer->parents[peer->path.back()]);
        return peer->distances[goal];
    }
    return NAN;
}
