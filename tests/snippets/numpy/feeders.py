import cv2
import numpy as np
import pandas as pd
from PIL import Image
from sklearn.preprocessing import StandardScaler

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
