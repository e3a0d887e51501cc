# PyTorch comes from conda-forge, since PyPI's build for Linux brings gigabytes of GPU libraries.
channels: [conda-forge, nodefaults]
dependencies:
  - python=3.13
  - pytorch-cpu=2.14.1
  - numpy=2.5.4
  - pillow=12.3.0
  - pip
  - pip: [opencv-python-headless==4.13.0.92, mypy==2.5.0, ruff==0.17.8]
