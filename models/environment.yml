# For training only: micromamba create -f models/environment.yml
name: toy-rangefinder-training
channels: [conda-forge]
dependencies:
  - python=3.12
  - pytorch-cpu=2.13
  - numpy
  - pillow
  - scikit-image=0.26
  - ruff
  - mypy
  - pip
  - pip: [opencv-python-headless>=4.11, transformers==5.27.*, onnx, onnxscript, onnxruntime]
