#include "ui/export/RenderRequest.h"

#include "app/cli/SceneOptions.h"
#include "app/files/InputError.h"

#include <QCommandLineParser>
#include <QDir>
#include <QRegularExpression>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr int shortestSide = 160; ///< px
constexpr int longestSide = 8000; ///< dots, scale and all
constexpr double greatestScale = 6;

void readPicture(RenderRequest& request, const QString& path) {
    const std::optional<PictureFormat> format = pictureFormatOf(path);
    if (!format) {
        request.fail("--out", RenderRequest::tr("“%1” does not end in .png, .svg or .pdf.").arg(path));
    }
    if (const QDir folder = QFileInfo(path).dir(); !folder.exists()) {
        request.fail("--out", RenderRequest::tr("There is no folder “%1”.").arg(folder.path()));
    }
    request.picture = path;
    request.format = *format;
}

void readSize(RenderRequest& request, const QString& size, const QString& scale) {
    static const QRegularExpression form(QStringLiteral("^([0-9]{1,6})[xX×]([0-9]{1,6})$"));
    const QRegularExpressionMatch sides = form.match(size.trimmed());
    request.size = {sides.captured(1).toInt(), sides.captured(2).toInt()};
    const int longer = std::max(request.size.width(), request.size.height());
    if (std::min(request.size.width(), request.size.height()) < shortestSide || longer > longestSide) {
        request.fail("--size",
                     RenderRequest::tr("“%1” is not a size such as 1280x720, with sides from %2 to %3.")
                         .arg(size, QString::number(shortestSide), QString::number(longestSide)));
    }
    request.fineness = scale.toDouble();
    const double most = std::min(greatestScale, 1.0 * longestSide / longer);
    if (const bool isWithin = request.fineness >= 1 && request.fineness <= most; !isWithin) {
        request.fail(
            "--scale",
            RenderRequest::tr("“%1” is not a number from 1 to %2.").arg(scale, QString::number(most)));
    }
}

} // namespace

void RenderRequest::fail(const QString& option, const QString& cause, const QString& suggestion) const {
    throw app::InputError(file, option, cause, suggestion);
}

std::optional<RenderRequest> readRenderRequest(const QStringList& arguments, app::Console& console) {
    const QCommandLineOption at("at", RenderRequest::tr("The instant to draw."),
                                RenderRequest::tr("SECONDS"));
    const QCommandLineOption out("out", RenderRequest::tr("The file to write: .png, .svg or .pdf."),
                                 RenderRequest::tr("PICTURE"));
    const QCommandLineOption set("set", RenderRequest::tr("Changes the scene before it starts."),
                                 RenderRequest::tr("NAME=VALUE"));
    const QCommandLineOption size("size", RenderRequest::tr("The picture’s size in pixels (1280x720)."),
                                  RenderRequest::tr("WIDTHxHEIGHT"), "1280x720");
    const QCommandLineOption scale("scale", RenderRequest::tr("Makes a PNG this many times finer (1)."),
                                   RenderRequest::tr("FACTOR"), "1");
    const QCommandLineOption show("show", RenderRequest::tr("What to draw: “stage”, and the ids of graphs."),
                                  RenderRequest::tr("PART,..."));
    QCommandLineParser parser;
    parser.setApplicationDescription(RenderRequest::tr("Draws a scene’s stage and graphs at one instant."));
    parser.addPositionalArgument(RenderRequest::tr("FILE"), RenderRequest::tr("A scene file."));
    parser.addOptions({at, out, set, size, scale, show});
    if (!app::parseArguments(parser, arguments, console)) {
        return std::nullopt;
    }

    RenderRequest request;
    if (parser.positionalArguments().size() != 1) {
        request.fail(arguments.first(), RenderRequest::tr("Name one scene file."));
    }
    request.file = parser.positionalArguments().first();
    if (!parser.isSet(at)) {
        request.fail("--at", RenderRequest::tr("Say at how many seconds to draw the scene."));
    }
    request.time = app::readSeconds(request.file, "--at", parser.value(at));
    if (!parser.isSet(out)) {
        request.fail("--out", RenderRequest::tr("Name the picture to write."));
    }
    readPicture(request, parser.value(out));
    readSize(request, parser.value(size), parser.value(scale));
    request.settings = parser.values(set);
    if (parser.isSet(show)) {
        for (const QString& part : parser.values(show).join(u',').split(u',')) {
            request.parts << part.trimmed();
        }
        request.parts.removeDuplicates();
    }
    return request;
}

} // namespace windfall::ui
