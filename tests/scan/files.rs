use rand::rngs::Xoshiro256PlusPlus;
use rand::{RngExt, SeedableRng};
use sudoku_lab::scan::{SIGNATURE_LENGTH, ScanError, Scanner, is_picture, read};

use crate::assert_reads_givens;
use crate::board::{Board, PUZZLE};
use crate::canvas::Canvas;

fn png(page: &Canvas, kind: png::ColorType, depth: png::BitDepth, data: &[u8]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut encoder = png::Encoder::new(&mut bytes, page.width as u32, page.height as u32);
    encoder.set_color(kind);
    encoder.set_depth(depth);
    encoder
        .write_header()
        .unwrap()
        .write_image_data(data)
        .unwrap();
    bytes
}

fn small() -> Board {
    Board::light("1.3..4....4..3.2".parse().unwrap())
}

#[test]
fn each_format_is_known_by_its_start_and_read() {
    let board = small();
    let page = board.drawn();
    let greys: Vec<u8> = page.pixels.iter().map(|it| it[1]).collect();
    let deep: Vec<u8> = greys.iter().flat_map(|&it| [it; 2]).collect();
    let clear: Vec<u8> = greys.iter().flat_map(|&it| [0, 0, 0, 255 - it]).collect();
    let mut grey_jpeg = Vec::new();
    jpeg_encoder::Encoder::new(&mut grey_jpeg, 90)
        .encode(
            &greys,
            page.width as u16,
            page.height as u16,
            jpeg_encoder::ColorType::Luma,
        )
        .unwrap();
    for picture in [
        page.jpeg(),
        page.jpeg_with(|it| it.set_progressive(true)),
        [page.jpeg(), b"a phone's own trailer".to_vec()].concat(),
        grey_jpeg,
        page.webp(),
        png(
            &page,
            png::ColorType::Grayscale,
            png::BitDepth::Sixteen,
            &deep,
        ),
        png(&page, png::ColorType::Rgba, png::BitDepth::Eight, &clear),
    ] {
        assert!(is_picture(&picture[..SIGNATURE_LENGTH]));
        assert_reads_givens(&picture, &board.givens);
    }
}

#[test]
fn text_is_no_picture() {
    for text in ["", PUZZLE, "RIFF is no puzzle", "PNG"] {
        assert!(!is_picture(text.as_bytes()));
        assert_eq!(read(text.as_bytes()), Err(ScanError::NotAPicture));
    }
}

#[test]
fn every_exif_orientation_is_undone() {
    let board = Board {
        margin: [10.0, 30.0],
        ..small()
    };
    let page = board.drawn();
    let turned = |page: &Canvas, turns| (0..turns).fold(page.clone(), |it, _| it.turned());
    let mirrored = page.mirrored();
    let stored = [(&page, 0), (&mirrored, 0), (&page, 2), (&mirrored, 2)];
    let sideways = [(&mirrored, 3), (&page, 3), (&mirrored, 1), (&page, 1)];
    for (tag, (pixels, turns)) in (1..).zip(stored.into_iter().chain(sideways)) {
        let exif = [
            &b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0"[..],
            &[tag],
            &[0; 6],
        ];
        let picture =
            turned(pixels, turns).jpeg_with(|it| it.add_app_segment(1, exif.concat()).unwrap());
        let scan = Scanner::new(picture, None).finish();
        assert_eq!(scan.reading.unwrap().givens, board.givens, "tag {tag}");
        assert_eq!(scan.overview.unwrap().width, page.width, "tag {tag}");
        let [x, y] = scan.corners.0[0];
        assert!(x < 0.2 && y < 0.2, "tag {tag}");
    }
}

#[test]
fn a_file_that_is_cut_short_is_damaged() {
    let page = small().drawn();
    let progressive = page.jpeg_with(|it| it.set_progressive(true));
    for picture in [page.jpeg(), progressive, page.png(), page.webp()] {
        for length in [SIGNATURE_LENGTH, picture.len() / 2] {
            assert_eq!(read(&picture[..length]), Err(ScanError::Damaged));
        }
    }
}

#[test]
fn too_many_pixels_are_refused_from_the_header() {
    let mut jpeg = small().drawn().jpeg();
    let frame = jpeg.windows(2).position(|it| it == [0xFF, 0xC0]).unwrap();
    jpeg[frame + 5..frame + 9].copy_from_slice(&[0x20, 0, 0x20, 0]);
    let mut png = Vec::new();
    drop(png::Encoder::new(&mut png, 100_000, 100_000).write_header());
    for picture in [jpeg, png] {
        let mut scanner = Scanner::new(picture, None);
        assert_eq!(
            scanner.work(),
            std::task::Poll::Ready(ScanError::TooLarge.into())
        );
    }
    assert_eq!(
        ScanError::TooLarge.to_string(),
        "the picture has more than 64 million pixels"
    );
}

#[test]
#[ignore = "slow"]
fn corrupt_files_never_panic_at_length() {
    let page = small().drawn();
    let mut random = Xoshiro256PlusPlus::seed_from_u64(1);
    let progressive = page.jpeg_with(|it| it.set_progressive(true));
    for picture in [page.jpeg(), progressive, page.png(), page.webp()] {
        let mut refused = 0;
        for _ in 0..100 {
            let mut picture = picture.clone();
            let reach = picture.len() >> random.random_range(0..6);
            for _ in 0..3 {
                picture[random.random_range(0..reach)] = random.random();
            }
            refused += usize::from(read(&picture).is_err());
        }
        assert!(refused > 0);
    }
}
