// Read by `npm run icons`, which draws the PNG icons from the SVG.
const onFelt = { padding: 0, resizeOptions: { background: '#17594a' } };

export default {
  images: ['public/icon.svg'],
  preset: {
    transparent: { sizes: [192, 512], padding: 0 },
    maskable: { sizes: [512], ...onFelt, padding: 0.1 },
    apple: { sizes: [180], ...onFelt },
    png: { compressionLevel: 9, palette: true, colours: 16, effort: 10, dither: 0 },
  },
};
