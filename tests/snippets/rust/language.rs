// Each size is computed by some part of the language, and shown as the shape of a tensor.
use candle_core::{DType, Device, Result, Tensor};
use std::collections::{HashMap, HashSet};
use std::sync::Arc;

const BASE: usize = 8;
const WIDTHS: [usize; 3] = [BASE, BASE * 2, BASE << 2];

fn of(n: usize) -> Tensor {
    Tensor::zeros(n, DType::F32, &Device::Cpu).unwrap()
}

#[derive(Clone, Copy, PartialEq, Default)]
enum Size {
    Small,
    #[default]
    Large,
    Custom(usize),
    Grid { rows: usize, cols: usize },
}

impl Size {
    const EXTRA: usize = 2;
    fn width(self) -> usize {
        use Size::*;
        match self {
            Small => 4,
            Self::Large => 16 + Self::EXTRA,
            Size::Custom(n) if n > 100 => 100,
            Size::Custom(n @ 1..=9) => n * 10,
            Size::Custom(n) => n,
            Grid { rows, cols: c } => rows * c,
        }
    }
}

#[derive(Clone, Default)]
struct Settings {
    size: Size,
    depth: usize,
    extra: Option<usize>,
    stages: Vec<usize>,
}

struct Pair(usize, usize);
struct Fixed<const N: usize>;

impl<const N: usize> Fixed<N> {
    fn twice(&self) -> usize {
        2 * N
    }
}

trait Wide {
    fn half(&self) -> usize;
    fn whole(&self) -> usize {
        self.half() * 2
    }
}

impl Wide for Pair {
    fn half(&self) -> usize {
        self.0 + self.1
    }
}

trait Doubled {
    fn doubled(&self) -> Result<Tensor>;
}

impl Doubled for Tensor {
    fn doubled(&self) -> Result<Tensor> {
        Tensor::cat(&[self, self], 0)
    }
}

fn count<const N: usize>(values: [f32; N]) -> usize {
    N
}

fn halved(n: Option<usize>) -> Option<usize> {
    Some(n? / 2)
}

fn grow(n: &mut usize, all: &mut Vec<usize>) {
    *n += 1;
    all.push(*n);
}

#[test]
fn items() -> Result<()> {
    let a = of(WIDTHS[2] + WIDTHS.len()); // shape: [35]
    let a = of(Size::Small.width() + Size::default().width()); // shape: [22]
    let a = of(Size::Custom(300).width() + Size::Custom(3).width()); // shape: [130]
    let a = of(Size::Grid { rows: 2, cols: 3 }.width()); // shape: [6]
    let a = of(if Size::Small == Size::Large { 1 } else { 2 }); // shape: [2]
    let layer: Box<dyn Wide> = Box::new(Pair(2, 3));
    let a = of(Arc::new(layer).whole()); // shape: [10]
    let a = of(Wide::whole(&Pair(1, 1))); // shape: [4]
    let a = of(Fixed::<7>.twice() + count([0.0; 3])); // shape: [17]
    let a = of(3).doubled()?; // shape: [6]
    fn local() -> usize {
        BASE + 1
    }
    let a = of(local()); // shape: [9]
    Ok(())
}

#[test]
fn values() {
    let first = Settings { depth: 3, stages: vec![1, 2], ..Default::default() };
    let mut second = first.clone();
    second.depth = 5;
    second.stages.push(3);
    let a = of(first.depth * first.stages.len()); // shape: [6]
    let a = of(second.depth * second.stages.len()); // shape: [15]
    let a = of(first.extra.map(|n| n * 2).unwrap_or(7)); // shape: [7]
    let a = of(halved(Some(10)).unwrap() + halved(None).unwrap_or(1)); // shape: [6]
    let Settings { depth, .. } = second;
    let Some(last) = WIDTHS.last() else { return };
    let [head, .., tail] = WIDTHS;
    let a = of(depth + last + head + tail); // shape: [77]
    let mut copy = WIDTHS;
    copy[0] = 1;
    let a = of(copy[0] + WIDTHS[0]); // shape: [9]
    let a = of((10 as f64 * 0.75).round() as usize + 7usize.div_ceil(2) + 2usize.pow(3)); // shape: [20]
    let (mut n, mut all) = (1, Vec::new());
    grow(&mut n, &mut all);
    let a = of(all.len()); // shape: [1]
    let a = of(n); // shape: [?]
    let unique: HashSet<usize> = [1, 1, 2].into_iter().collect();
    let a = of(unique.len()); // shape: [?]
}

#[test]
fn loops_and_iterators() {
    let a = of(WIDTHS.iter().map(|w| w / 2).sum()); // shape: [28]
    let a = of(WIDTHS.iter().product::<usize>()); // shape: [4096]
    let a = of(WIDTHS.iter().zip(1..).map(|(w, i)| w * i).max().unwrap()); // shape: [96]
    let a = of((0..100).step_by(7).skip(1).rev().take(20).count()); // shape: [14]
    let a = of((1..=4).filter(|n| n % 2 == 0).fold(0, |sum, n| sum + n)); // shape: [6]
    let a = of((0..300).flat_map(|i| [i, i]).collect::<Vec<_>>().len()); // shape: [600]
    let a = of(WIDTHS[1..].to_vec().len() + [vec![1], vec![2, 3]].concat().len()); // shape: [5]
    let a = of(std::iter::repeat(0).take(9).chain(std::iter::once(1)).count()); // shape: [10]
    let a = of(WIDTHS.map(|w| w + 1)[2] + "two words".split_whitespace().count() + "abc".bytes().count()); // shape: [38]
    let a = of(HashMap::from([("a", 3), ("b", 4)])["b"]); // shape: [4]
    let mut queue = std::collections::VecDeque::from([1, 2]);
    queue.push_back(3);
    queue.pop_front();
    let a = of(queue[0] + WIDTHS.split_last().unwrap().1.len()); // shape: [4]
    let mut makers: Vec<Box<dyn Fn() -> usize>> = vec![];
    for width in WIDTHS {
        makers.push(Box::new(move || width));
    }
    let a = of(makers[0]()); // shape: [8]
    let mut rows = Vec::new();
    for i in 0..1000 {
        rows.extend_from_slice(&[i as f32, 0.0, 1.0]);
    }
    let a = of(rows.len()); // shape: [3000]
    let a = of(rows.chunks(64).last().unwrap().len()); // shape: [56]
    let mut n = 100;
    let steps = loop {
        n /= 2;
        if n < 10 {
            break n;
        }
    };
    let a = of(steps); // shape: [6]
    let mut stack = vec![1, 2, 3];
    let mut total = 0;
    while let Some(top) = stack.pop() {
        total += top;
    }
    let a = of(total); // shape: [6]
}

// What is not known must not be taken to have stayed as it was.
#[test]
fn unknown_code() {
    let mut seen = Vec::new();
    elsewhere::each(|value| seen.push(value));
    let a = of(seen.len()); // shape: [?]
    let mut filled = vec![0; 3];
    elsewhere::read(&filled);
    let a = of(filled.len()); // shape: [3]
    elsewhere::fill(&mut filled);
    let a = of(filled.len()); // shape: [?]
    let mut pushed = vec![1];
    push_all!(pushed, 2, 3);
    let a = of(pushed.len()); // shape: [?]
    let mut cache = Some(3);
    let old = cache.take();
    let a = of(old.unwrap() + cache.unwrap_or(0)); // shape: [?]
    let mut widths = vec![1, 2];
    for width in widths.iter_mut() {
        *width *= 2;
    }
    let a = of(widths[0]); // shape: [?]
    let mut sizes = [1; 3];
    sizes[1..].copy_from_slice(&[4, 5]);
    let a = of(sizes[2]); // shape: [?]
    let mut rest = vec![1, 2, 3];
    rest.retain(|n| *n > 1);
    let a = of(rest.len()); // shape: [?]
}
