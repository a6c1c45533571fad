import { Header } from '../parts/header.tsx';

export const Transfer = () => <Header title="Import" />;
