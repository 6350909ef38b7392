import cv2
import numpy as np
import pandas as pd
from PIL import Image
from sklearn.datasets import load_iris
from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.preprocessing import PolynomialFeatures, StandardScaler

photo = np.array(Image.open("a.png").convert("RGB").resize((64, 32)))  # shape: [32, 64, 3] uint8
Image.fromarray(photo / 255)  # error: dtype-mismatch "uint8"
gray = cv2.resize(cv2.imread("a.png", cv2.IMREAD_GRAYSCALE), (64, 32))  # shape: [32, 64] uint8
cv2.cvtColor(gray, cv2.COLOR_BGR2GRAY)  # error: shape-mismatch "3 or 4 channels"

frame = pd.read_csv("a.csv", names=["a", "b", "c", "label"])
frame["d"] = frame["a"] * 2
features = frame.drop("label", axis=1).values  # shape: [?, 4]
leading = frame.iloc[:, 0:2].values  # shape: [?, 2]
StandardScaler().fit(features).transform(leading)  # error: shape-mismatch "fitted on 4"
frame.loc[:, "e"] = 0
grown = frame.values  # shape: [?, ?]

texts = frame["text"].values
start = texts[0][:10]
lengths = [len(text) for text in texts]
vectors = np.stack(frame["embedding"].values)  # shape: [...]

read = pd.read_csv("a.csv")
scaled = StandardScaler().fit_transform(read[["a", "b"]])  # shape: [?, 2] float64
pixels = read[read.label > 0][["a", "b"]].values / 255  # shape: [?, 2] float64
prices = read.price.to_numpy("float32")  # shape: [?] float32
row = read.iloc[3][["a", "b", "c"]].to_numpy("float32")  # shape: [3] float32
narrow = StandardScaler().fit_transform(read[["a", "b"]].astype("float32"))  # shape: [?, 2] float32
made = pd.DataFrame({"a": np.ones(4), "n": np.arange(4)})
counts = made.n.values  # shape: [4] int64
made.a = made.a.astype("int64")
np.eye(3)[made["a"].values]
made.pop("n")
made.values @ np.ones(1)

joined = pd.concat([read, read]).drop_duplicates().set_index("day")[["a", "b"]].values  # shape: [?, 2]
flags = pd.read_excel("a.xlsx")["a"].apply(lambda value: int(value > 5)).values  # shape: [?]
weights = TfidfVectorizer().fit_transform(read["text"]).toarray()  # shape: [?, ?] float64
squares = PolynomialFeatures(2).fit_transform(np.ones((5, 2)))  # shape: [5, 6] float64
species = load_iris().target
np.eye(2)[species[:100]]
np.eye(2)[species[np.where(species < 2)[0]]]
np.eye(2)[species]  # error: index-out-of-range "reach 2"
