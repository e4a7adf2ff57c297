// Ragdolls, chains and solids, in the palette of docs/artwork.md.

#include "ui/stage/soft/Raster.h"
#include "ui/stage/soft/SoftArt.h"

#include <array>

namespace windfall::ui {
namespace {

using physics::Figure;
using physics::Ragdoll;

constexpr QRgb white = 0xffffffff;
constexpr QRgb iron = 0xff2f3a4a;
constexpr std::array<QRgb, 7> brights{0xffe0483e, 0xff3d83d6, 0xfff6c344, 0xff2aa69a,
                                      0xfff28b3b, 0xff8d63c7, 0xff79b96b};
constexpr std::array<QRgb, 3> trousers{0xff2c64ad, 0xff566274, 0xff1e8079};
constexpr std::array<QRgb, 4> skins{0xfff3c9a5, 0xffa9714b, 0xffdba661, 0xff7a4e32};
constexpr std::array<QRgb, 5> hairs{0xff734f35, 0xff2f3a4a, 0xffd46d24, 0xff2f3a4a, 0xffdd9f2a};

class Artist {
public:
    Artist(Raster& raster, const SoftView& view) : m_raster(raster), m_view(view) {}

    void paintRagdoll() {
        const QRgb skin = pick(skins);
        const QRgb shirt = pick(brights);
        for (const int side : {0, 1}) {
            const int foot = Ragdoll::Foot + side;
            limb({Ragdoll::Hip + side, Ragdoll::Knee + side, foot}, m_view.radius(Ragdoll::Knee),
                 pick(trousers));
            m_raster.dot(at(foot), 1.1 * m_view.radius(foot), shown(iron));
        }
        limb({Ragdoll::Hip, Ragdoll::Hip + 1}, m_view.radius(Ragdoll::Hip), pick(trousers));
        limb({Ragdoll::Neck, Ragdoll::Head}, 0.8 * m_view.radius(Ragdoll::Neck), skin);
        limb({Ragdoll::Shoulder, Ragdoll::Hip, Ragdoll::Hip + 1, Ragdoll::Shoulder + 1, Ragdoll::Neck,
              Ragdoll::Shoulder},
             m_view.radius(Ragdoll::Shoulder), shirt);
        fillTriangles(shirt);
        paintHead(skin);
        for (const int side : {0, 1}) {
            limb({Ragdoll::Elbow + side, Ragdoll::Hand + side}, m_view.radius(Ragdoll::Hand), skin);
            limb({Ragdoll::Shoulder + side, Ragdoll::Elbow + side}, m_view.radius(Ragdoll::Shoulder), shirt);
        }
    }

    void paintChain() {
        const std::vector<Figure::Edge>& links = m_view.figure().sticks;
        const double radius = m_view.radius(0);
        // Links lie flat and on edge by turns.
        for (std::size_t link = 0; link < links.size(); link += 2) {
            limb({links[link].a, links[link].b}, radius, 0xffb8c2ce);
            m_raster.stroke(at(links[link].a), at(links[link].b), 0.35 * radius, shown(0xff566274));
        }
        for (std::size_t link = 1; link < links.size(); link += 2) {
            limb({links[link].a, links[link].b}, 0.55 * radius, 0xff8793a3);
        }
    }

    void paintSolid() {
        constexpr double leastFirm = 2000; // 1/s²; below it, a figure looks like jelly
        const bool isJelly = m_view.look.firmness < leastFirm;
        const QRgb fill = isJelly ? mixed(pick(brights), white, 0.35) : pick(brights);
        const std::vector<Figure::Edge>& skin = m_view.figure().skin;
        const double radius = m_view.radius(0);
        const QPolygonF rim = outline();
        for (qsizetype corner = 1; corner < rim.size(); ++corner) {
            m_raster.stroke(rim[corner - 1], rim[corner], radius, edgeOf(fill));
        }
        fillTriangles(fill);
        QPointF middle;
        for (qsizetype corner = 1; corner < rim.size(); ++corner) {
            m_raster.stroke(rim[corner - 1], rim[corner], std::max(radius - edgeWidth, 0.8), shown(fill));
            middle += rim[corner] / static_cast<double>(rim.size() - 1);
        }
        // A gleam that goes round with it, so that it is seen to turn.
        const auto inset = [&](int point) { return at(point) + 0.22 * (middle - at(point)); };
        for (const Figure::Edge edge : std::span(skin).subspan(skin.size() / 3, 2)) {
            m_raster.stroke(inset(edge.a), inset(edge.b), 0.6 * radius,
                            shown(mixed(fill, white, isJelly ? 0.75 : 0.35)));
        }
    }

private:
    static constexpr double edgeWidth = 1.2; ///< px

    [[nodiscard]] QPointF at(int point) const { return m_view.points[point]; }

    template <typename Colours>
    [[nodiscard]] QRgb pick(const Colours& colours) const {
        return colours[m_view.number % colours.size()];
    }

    [[nodiscard]] QRgb shown(QRgb colour) const {
        return m_view.isSeenThrough() ? mixed(colour, m_surface, 0.72) : colour;
    }
    [[nodiscard]] QRgb edgeOf(QRgb fill) const { return shown(mixed(fill, iron, 0.4)); }

    /// A darker edge tells it from its neighbours in a pile.
    void limb(std::initializer_list<int> path, double radius, QRgb colour) {
        for (const auto& [inset, ink] :
             {std::pair{0.0, edgeOf(colour)}, std::pair{edgeWidth, shown(colour)}}) {
            for (const int* point = path.begin(); point + 1 != path.end(); ++point) {
                m_raster.stroke(at(point[0]), at(point[1]), std::max(radius + 0.4 - inset, 0.5), ink);
            }
        }
    }

    /// It ends where it began. A ball's bulges between its points, so that it looks round.
    [[nodiscard]] QPolygonF outline() const {
        const std::vector<Figure::Edge>& skin = m_view.figure().skin;
        const auto corner = [&](std::size_t index) { return at(skin[index % skin.size()].a); };
        QPolygonF rim{corner(1)};
        for (std::size_t index = 1; index <= skin.size(); ++index) {
            if (m_view.figure().form == Figure::Form::Ball) {
                rim << (9 * (corner(index) + corner(index + 1)) - corner(index - 1) - corner(index + 2)) / 16;
            }
            rim << corner(index + 1);
        }
        return rim;
    }

    void fillTriangles(QRgb colour) {
        for (const auto& [a, b, c] : m_view.figure().triangles) {
            m_raster.triangle(at(a), at(b), at(c), shown(colour));
        }
    }

    void paintHead(QRgb skin) {
        const double radius = m_view.radius(Ragdoll::Head);
        const QLineF neck = QLineF(at(Ragdoll::Neck), at(Ragdoll::Head)).unitVector();
        const QPointF up = radius * QPointF(neck.dx(), neck.dy());
        const auto onFace = [&](double across, double above) {
            return at(Ragdoll::Head) + above * up + across * QPointF(-up.y(), up.x());
        };
        m_raster.dot(onFace(0, 0.05), radius, shown(pick(hairs)));
        m_raster.dot(onFace(0, -0.18), 0.84 * radius, edgeOf(skin));
        m_raster.dot(onFace(0, -0.18), 0.84 * radius - 0.6 * edgeWidth, shown(skin));
        for (const double side : {-1.0, 1.0}) {
            m_raster.dot(onFace(0.32 * side, -0.05), 0.12 * radius, shown(iron));
            m_raster.stroke(onFace(0.3 * side, -0.45), onFace(0, -0.58), 0.05 * radius, shown(iron));
        }
    }

    Raster& m_raster;
    const SoftView& m_view;
    QRgb m_surface = m_view.picture.theme.colour(Ink::Surface).rgb();
};

} // namespace

void paintFigure(Raster& raster, const SoftView& view) {
    Artist artist(raster, view);
    if (view.figure().form == Figure::Form::Ragdoll) {
        artist.paintRagdoll();
    } else if (view.figure().form == Figure::Form::Chain) {
        artist.paintChain();
    } else {
        artist.paintSolid();
    }
}

} // namespace windfall::ui
