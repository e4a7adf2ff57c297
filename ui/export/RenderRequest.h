#pragma once

#include "app/cli/Console.h"
#include "ui/export/Still.h"

#include <QCoreApplication>

namespace windfall::ui {

/// The arguments of `windfall render`.
struct RenderRequest {
    Q_DECLARE_TR_FUNCTIONS(RenderRequest)

public:
    QString file;
    double time = 0; ///< s
    QString picture;
    PictureFormat format = PictureFormat::Png;
    QStringList settings;
    QSize size;
    double fineness = 1;
    QStringList parts; ///< "stage" and the ids of graphs; empty for those that the window would show

    /// Throws InputError.
    [[noreturn]] void fail(const QString& option, const QString& cause, const QString& suggestion = {}) const;
};

/// Gives nothing if it only printed the help. Throws InputError.
std::optional<RenderRequest> readRenderRequest(const QStringList& arguments, app::Console& console);

} // namespace windfall::ui
