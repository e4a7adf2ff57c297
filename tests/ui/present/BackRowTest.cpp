#include "tests/support/Suite.h"
#include "tests/ui/Inspection.h"
#include "tests/ui/present/Teacher.h"
#include "ui/charts/Curves.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/RichLabel.h"

#include <QAbstractButton>
#include <QGraphicsProxyWidget>
#include <QPaintEngine>
#include <QTest>

using namespace windfall;
using tests::Teacher;

namespace {

constexpr double leastPixels = 24; ///< at 1080p

/// A device that notes every piece of text that is painted on it, and its size.
class TextGauge : public QPaintDevice, private QPaintEngine {
public:
    struct Piece {
        QString text;
        QPointF at;
        double pixels;
    };

    explicit TextGauge(QWidget& widget)
        : QPaintEngine(AllFeatures), m_like(widget.size(), QImage::Format_Mono) {
        QPainter gauge(this);
        widget.render(&gauge);
    }

    [[nodiscard]] const std::vector<Piece>& pieces() const { return m_pieces; }
    [[nodiscard]] QPaintEngine* paintEngine() const override { return const_cast<TextGauge*>(this); }

private:
    [[nodiscard]] int metric(PaintDeviceMetric wanted) const override {
        switch (wanted) {
        case PdmWidth:
            return m_like.width();
        case PdmHeight:
            return m_like.height();
        case PdmDevicePixelRatio:
            return 1;
        case PdmDevicePixelRatioScaled:
            return static_cast<int>(devicePixelRatioFScale());
        default:
            return m_like.logicalDpiX();
        }
    }
    bool begin(QPaintDevice* /*device*/) override { return true; }
    bool end() override { return true; }
    [[nodiscard]] Type type() const override { return User; }
    void updateState(const QPaintEngineState& /*state*/) override {}
    void drawPath(const QPainterPath& /*path*/) override {}
    void drawPolygon(const QPointF* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPolygon(const QPoint* /*points*/, int /*count*/, PolygonDrawMode /*mode*/) override {}
    void drawPixmap(const QRectF& /*to*/, const QPixmap& /*pixmap*/, const QRectF& /*from*/) override {}
    void drawTextItem(const QPointF& at, const QTextItem& item) override {
        const QTransform place = painter()->deviceTransform();
        m_pieces.push_back({item.text(), place.map(at), QFontInfo(item.font()).pixelSize() * place.m22()});
    }

    QImage m_like;
    std::vector<Piece> m_pieces;
};

/// What is smaller than `least` on the class's screen. A formula's indices may be, so lesson text is judged
/// by its font.
QStringList smallPrint(const Teacher& teacher, double least) {
    const double scale = teacher.lens().magnification();
    QStringList faults;
    QRegion lessonText;
    for (const QWidget* widget : teacher.view().findChildren<QWidget*>()) {
        const bool hasText = widget->inherits("QLabel") || widget->inherits("QAbstractButton") ||
                             widget->inherits("QLineEdit");
        if (widget->isVisible() && hasText && widget->fontInfo().pixelSize() * scale < least) {
            faults << "small: " + widget->property("text").toString();
        }
        if (widget->isVisible() && qobject_cast<const ui::RichLabel*>(widget) != nullptr) {
            lessonText += teacher.lens()
                              .mapFromScene(QRectF(widget->mapTo(&teacher.view(), QPointF()), widget->size()))
                              .boundingRect();
        }
    }
    const TextGauge gauge(teacher.lens());
    for (const TextGauge::Piece& piece : gauge.pieces()) {
        if (piece.pixels < least && !lessonText.contains(piece.at.toPoint())) {
            faults << "small: " + piece.text;
        }
    }
    return faults;
}

/// With WINDFALL_SCREENSHOTS set to a folder, it saves a picture there.
QStringList inspect(Teacher& teacher, const QString& place) {
    const QSize screen = teacher.lens().size();
    if (const QString folder = qEnvironmentVariable("WINDFALL_SCREENSHOTS"); !folder.isEmpty()) {
        teacher.picture().save(
            QStringLiteral("%1/present-%2-%3.png").arg(folder).arg(screen.width()).arg(place));
    }
    // In proportion to the screen's area, give or take the rounding of the layout to whole pixels.
    const double share = std::sqrt(screen.width() * screen.height() / (1920.0 * 1080));
    QStringList faults =
        tests::faultsIn(teacher.view()) + smallPrint(teacher, leastPixels * (share == 1 ? 1 : 0.998 * share));
    const QRect shown =
        teacher.lens().mapFromScene(teacher.view().graphicsProxyWidget()->geometry()).boundingRect();
    if ((shown.bottomRight() - shown.topLeft() - teacher.lens().rect().bottomRight()).manhattanLength() > 4) {
        faults << "it does not fill the screen";
    }
    for (QString& fault : faults) {
        fault.prepend(place + ": ");
    }
    return faults;
}

void report(const QStringList& faults) {
    for (const QString& fault : faults) {
        qWarning().noquote() << fault;
    }
    QCOMPARE(faults.size(), 0);
}

} // namespace

class BackRowTest : public QObject {
    Q_OBJECT

private slots:
    void theGaugeSeesTicksLegendsAndStageLabels() {
        Teacher teacher;
        teacher.user().click("playground push");
        teacher.present();
        QCOMPARE(teacher.lens().size(), QSize(1920, 1080));
        const QString all = smallPrint(teacher, 1000).join('\n') + '\n';
        for (const char* words :
             {"small: 0\n", "small: Weight ", "small: Forces to the right", "small: Friction\n"}) {
            QVERIFY2(all.contains(words), words);
        }
        QCOMPARE(ui::Curves::width * teacher.lens().magnification(), 8.0);
        for (const QAbstractButton* button : teacher.view().findChildren<QAbstractButton*>()) {
            const int side = std::min(button->width(), button->height());
            QVERIFY2(!button->isVisible() || side * teacher.lens().magnification() >= 48,
                     qPrintable(button->objectName()));
        }
    }

    void everyPlaygroundCanBeRead() {
        QStringList faults;
        for (const QSize screen : {QSize(1920, 1080), QSize(1024, 768)}) {
            Teacher teacher(screen);
            for (const app::Playground& playground : app::readPlaygrounds()) {
                teacher.user().click("playground " + playground.id);
                teacher.user().slide("timeline", 0.3 * teacher.user().experiment().span());
                teacher.present();
                faults << inspect(teacher, "playground-" + playground.id);
                teacher.press(Qt::Key_Escape);
                teacher.press(Qt::Key_Escape);
            }
        }
        report(faults);
    }

    void everyStepCanBeRead_data() {
        QTest::addColumn<QSize>("screen");
        QTest::addColumn<QString>("lessonId");
        for (const app::Lesson* lesson : m_course.lessons()) {
            for (const QSize screen : {QSize(1920, 1080), QSize(1024, 768)}) {
                QTest::addRow("%s-%d", qPrintable(lesson->id), screen.width()) << screen << lesson->id;
            }
        }
    }

    void everyStepCanBeRead() {
        QFETCH(QSize, screen);
        QFETCH(QString, lessonId);
        Teacher teacher(screen);
        teacher.user().openLesson(lessonId);
        teacher.present();
        QStringList faults;
        for (const app::Step& step : m_course.lesson(lessonId).steps) {
            QCOMPARE(teacher.get<QLabel>("title").text(), step.title);
            if (teacher.find("timeline") != nullptr) {
                teacher.lab().experiment().seek(0.6 * teacher.lab().experiment().span());
                teacher.settle();
            }
            faults << inspect(teacher, lessonId + '-' + step.id);
            for (const QString& graph : step.kind == u"rank" ? QStringList() : step.display.graphs) {
                faults << (teacher.find(graph) == nullptr ? QStringList{step.id + ": left out: " + graph}
                                                          : QStringList());
            }
            if (step.kind == u"predict") {
                teacher.press(Qt::Key_H);
                faults << inspect(teacher, lessonId + '-' + step.id + "-hands");
            }
            teacher.press(Qt::Key_PageDown);
        }
        report(faults);
    }

private:
    app::Course m_course = app::readCourse();
};

WINDFALL_SUITE(BackRowTest)
#include "BackRowTest.moc"
